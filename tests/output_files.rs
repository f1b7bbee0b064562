//! How the program writes the file that `-o` names.

use std::fs;
use std::path::Path;

use assert_cmd::Command;

fn run(arguments: &str, output: &Path) -> assert_cmd::assert::Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_maze-escape"));
    command.args(["--lang", "en"]).args(arguments.split(' ')).arg("-o").arg(output);
    command.write_stdin("SOE").assert()
}

#[test]
fn a_name_may_be_as_long_as_the_system_allows() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("m".repeat(250));
    run("convert - --as native", &path).success();
    assert!(fs::read_to_string(path).unwrap().contains("SOE"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_its_file_has_the_usual_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [link, target, usual] = ["link", "target", "usual"].map(|name| folder.path().join(name));
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::write(&usual, "").unwrap();
    symlink("target", &link).unwrap();

    run("convert - --as native", &link).success();
    assert!(link.is_symlink() && fs::read_to_string(&target).unwrap().contains("SOE"));
    assert_eq!(mode(&target), mode(&usual));

    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    run("convert - --as code", &link).success();
    assert!(link.is_symlink() && fs::read_to_string(&target).unwrap().starts_with("ME1-"));
    assert_eq!(mode(&target), 0o640);
}

#[test]
fn a_missing_folder_is_noticed_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    // Neither command could do its work, so the message shows which came first.
    for (arguments, name) in [("export - --from 9,9", "a.gif"), ("worksheet - --from 9,9", "a.pdf")]
    {
        let result = run(arguments, &folder.path().join("missing").join(name)).code(1);
        let message = String::from_utf8_lossy(&result.get_output().stderr).into_owned();
        assert!(message.contains("cannot write"), "{message}");
    }
}
