//! A scene's own pets.

use petmind_model::record::PetRecord;

use crate::content::suggestion;
use crate::pets::bodies::Bodies;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::world::{Host, Location, PetId, Uuid};

/// A pet that a scene starts with.
#[derive(Clone, Debug)]
pub struct ScenePet {
    pub id: PetId,
    pub species: String,
    /// `None` is the species' first.
    pub variant: Option<String>,
    /// `None` is wild, with its home at `at`.
    pub owner: Option<Uuid>,
    pub at: Location,
    pub staying: bool,
    pub baby: bool,
}

pub fn place(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    scene: &ScenePet,
) -> Result<(), String> {
    let content = server.content();
    let Some(index) = content.species_index(&scene.species) else {
        let hint = suggestion(&scene.species, content.species.iter().map(|species| species.id.as_str()));
        return Err(format!("there is no species '{}'. {hint}", scene.species));
    };
    let species = &content.species[index];
    let variant = match &scene.variant {
        None => 0,
        Some(name) => species.variant_index(name).ok_or_else(|| {
            let hint = suggestion(name, species.variants.iter().map(|variant| variant.model.as_str()));
            format!("{} has no variant '{name}'. {hint}", species.id)
        })?,
    };
    if registry.get(scene.id).is_some() {
        return Err("a pet with this id is there already".to_owned());
    }
    let spot = server.spot(scene.at).ok_or("its world is not loaded")?;
    let record = PetRecord {
        owner: scene.owner,
        baby: scene.baby,
        stay: scene.staying.then(|| spot.clone()),
        home: scene.owner.is_none().then_some(spot),
        ..PetRecord::new(scene.id, &species.id, &species.variants[variant].model, registry.stamp(server))
    };
    registry.mark_placed(scene.id);
    bodies.admit(server, registry, record, None);
    bodies.resume_at(scene.id, Some(scene.at));
    registry.save(scene.id);
    bodies.spawn(host, server, registry, scene.id, scene.at);
    Ok(())
}
