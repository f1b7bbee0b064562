## Saved files

saved-no-folder = Nothing can be saved: this system names no folder for it. Set MAZE_ESCAPE_HOME to one.
saved-set-aside = A saved file was damaged, so the game goes on without it. It is kept as { $path }
saved-other-drawing = Another window has a drawing of its own. It is kept as { $path }
saved-newer = A newer version of the game wrote { $path }. It is left as it is, and this version cannot save to it.
saved-cannot-read = Cannot read { $path }: { $cause }. It is left as it is, and you can play on.
saved-cannot-write = Cannot save in { $path }: { $cause }. You can play on, and the game will keep trying.

## Settings

settings = Settings
setting-language = Language
setting-theme = Theme
setting-text-size = Text size
setting-motion = Motion
setting-volume = Volume
setting-fog = Fog
setting-running = Corridors
setting-keys = Keys
theme-dark = Dark
theme-light = Light
theme-high-contrast = High contrast
text-normal = Normal
text-large = Large
text-largest = Largest
motion-full = Full
motion-reduced = Reduced
fog-off = Off
fog-on = Only what I have seen
running-off = Step by step
running-on = Run to the junction
volume-no-sound = This build has no sound
keys-about = Choose one, then press its new key.
keys-press = Press the new key for "{ $control }". Esc keeps the old one.
keys-taken = That key has another job. Press a different one, or Esc.
button-reset-keys = Usual keys
control-left = Left
control-up = Up
control-down = Down
control-right = Right
control-solve = Best route
control-hint = Hint
control-undo = Undo
control-redo = Redo
control-restart = Restart
control-next = Next maze
control-claim = No way out
control-race = Race
