import java.util.*;

class Solution {
    public int solution(int[][] maps) {
        Set<List<Integer>> known = new HashSet<>();
        List<List<Integer>> ring = List.of(List.of(1, 1));
        known.addAll(ring);
        for (int cells = 1; ; cells++) {
            if (ring.isEmpty()) return -1;
            else if (ring.contains(List.of(maps.length, maps[0].length))) return cells;
            List<List<Integer>> outer = new ArrayList<>();
            for (List<Integer> spot : ring)
                for (char way : "udlr".toCharArray()) {
                    int r = spot.get(0), c = spot.get(1);
                    switch (way) {
                        case 'u': r--; break;
                        case 'd': r++; break;
                        default:
                            int step = way == 'l' ? -1 : 1;
                            c += step;
                    }
                    if (r < 1 || c < 1 || r > maps.length || c > maps[0].length) continue;
                    if (maps[r - 1][c - 1] == 1 && known.add(List.of(r, c))) outer.add(List.of(r, c));
                }
            ring = outer;
        }
    }
}
