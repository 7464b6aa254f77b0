//! The replay page in headless Chromium: `cargo test -p petmind --test browser -- --ignored`.

use std::fs;
use std::path::Path;
use std::process::Command;

/// `$CHROMIUM`, or the first browser of the family on the path.
fn browser() -> String {
    let names = std::env::var("CHROMIUM")
        .into_iter()
        .chain(["chromium", "google-chrome", "chromium-browser"].map(String::from));
    let runs = |name: &String| Command::new(name).arg("--version").output().is_ok_and(|it| it.status.success());
    names.into_iter().find(runs).expect("no Chromium was found; install it, or name it in CHROMIUM")
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_shows_a_scene_and_obeys_its_controls() {
    let dir = tempfile::tempdir().unwrap();
    let page = dir.path().join("replay.html");
    let scene = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/browser/scene.yml");
    let run = Command::new(env!("CARGO_BIN_EXE_petmind")).arg("run").arg(scene).arg("--html").arg(&page).output();
    assert!(run.unwrap().status.success());

    // The page is left as it is, with a script added that plays the user and replaces the body with its findings.
    let checks = format!("<script>{}</script></body>", include_str!("checks.js").replace("</", "<\\/"));
    fs::write(&page, fs::read_to_string(&page).unwrap().replace("</body>", &checks)).unwrap();
    let output = Command::new(browser())
        .args(["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--no-first-run"])
        .args(["--window-size=1400,900", "--virtual-time-budget=60000", "--log-level=3", "--dump-dom"])
        .arg(format!("--user-data-dir={}", dir.path().join("profile").display()))
        .arg(format!("file://{}#tick=22&pet=jo", page.display()))
        .output()
        .unwrap();
    let dom = String::from_utf8_lossy(&output.stdout);
    let findings = dom.rsplit_once("<body").map_or("", |(_, body)| body);
    assert!(
        findings.contains(">all checks passed</body>"),
        "{findings:.2000}\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
}
