use petmind_engine::{Engine, Options};
use petmind_sim::Simulation;
#[test]
#[ignore]
fn walk() {
    let dir = tempfile::tempdir().unwrap();
    let data = dir.path().join("PetMind");
    let mut sim = Simulation::new("players: [{ name: Alex, at: [0.5, 64, 0.5], op: true }]", &[]);
    for step in [
        "BOOT",
        "petadmin give moon_jelly",
        "givepet Bob trail_fox order:1",
        "givepet Bob trail_fox order:1",
        "givepet Bob fox",
        "petadmin list Alex",
        "petadmin list Bob",
        "petadmin remove Alex all",
        "petadmin list Alex",
        "petadmin restore Alex",
        "petadmin restore Alex zz",
        "petadmin restore Alex all",
        "petadmin restore Alex all",
        "petadmin backup",
        "petadmin status",
        "petadmin import",
        "petadmin update",
        "petadmin purge",
        "petmigrate",
        "relod",
        "petadmin lst",
        "reload chek",
        "DAMAGE",
        "givepet Alex trail_fox",
        "petadmin status",
        "petadmin backup",
        "pets",
        "BOOT",
        "pets",
        "MEND",
        "petadmin list Alex",
        "TYPO",
        "reload",
        "BOOT",
        "pets",
    ] {
        sim.world.trace.0.clear();
        match step {
            "BOOT" => {
                sim.engine.shutdown(&mut sim.world);
                sim.engine = Engine::start(Options::server(data.clone(), petmind_store::open), &mut sim.world)
            }
            "DAMAGE" => std::fs::write(data.join("pets.db"), "x".repeat(5000)).unwrap(),
            "MEND" => {
                std::fs::copy(
                    std::fs::read_dir(data.join("backups")).unwrap().next().unwrap().unwrap().path(),
                    data.join("pets.db"),
                )
                .unwrap();
            }
            "TYPO" => std::fs::write(data.join("config.yml"), "storge:\n  type: MYSQL\n").unwrap(),
            _ => {
                sim.command("Alex", &format!("/fmm {step}"));
            }
        }
        for _ in 0..15 {
            sim.run(8);
            std::thread::sleep(std::time::Duration::from_millis(25));
        }
        println!("> {step}  [{} bodies, unsaved {}]", sim.world.pets().count(), data.join("unsaved.json").exists());
        for l in sim.trace().chat("Alex") {
            println!("   chat {l}");
        }
        for l in sim.trace().console() {
            println!("   log  {l}");
        }
        for l in sim.trace().warnings() {
            println!("   WARN {l}");
        }
    }
}
