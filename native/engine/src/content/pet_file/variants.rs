//! Reads the `variants` list.

use super::behaviors::{self, Listed};
use super::values::{biomes, word};
use super::{MAX_ID_CHARS, Surroundings, lineup};
use crate::content::Variant;
use crate::content::yaml::{Field, Section, Value};
use crate::world::Text;

/// How many variants one species may have.
pub const MAX_VARIANTS: usize = 256;

pub(super) const MAX_WEIGHT: f64 = 1e9;

/// The model of a species that lists no variants.
pub(super) fn own_model(top: &Section, stem: &str) -> String {
    let given = word(top, "model").filter(|model| top.get("model").is_some_and(|field| fits(model, &field)));
    given.map_or_else(|| stem.chars().take(MAX_ID_CHARS).collect(), str::to_owned)
}

/// The file's own variants, or `plain` when it lists none that is usable, and then those that other files have `appended`.
pub(super) fn read<'a>(
    top: &Section<'a>,
    appended: Vec<Field<'a>>,
    plain: &Variant,
    listed: &[Listed<'a>],
    surroundings: &Surroundings<'a>,
) -> Vec<Variant> {
    let mut variants = Vec::new();
    extend(&mut variants, top.items("variants"), surroundings.rules.is_latest(), plain, listed, surroundings);
    if variants.is_empty() {
        variants.push(Variant { modules: lineup::arrange(listed, surroundings), ..plain.clone() });
    }
    extend(&mut variants, appended, false, plain, listed, surroundings);
    if let Some(field) = top.get("variants").filter(|_| variants.iter().all(|variant| variant.weight == 0.0)) {
        field.warn("every variant has a weight of 0, so all count as 1", "Give at least one a weight above 0");
        variants.iter_mut().for_each(|variant| variant.weight = 1.0);
    }
    variants
}

/// With `add_up`, a repeated model adds its weight to the first.
fn extend<'a>(
    variants: &mut Vec<Variant>,
    items: Vec<Field<'a>>,
    add_up: bool,
    plain: &Variant,
    listed: &[Listed<'a>],
    surroundings: &Surroundings<'a>,
) {
    for item in items {
        if variants.len() == MAX_VARIANTS {
            let message = format!("past the limit of {MAX_VARIANTS} variants, so those from here on were skipped");
            item.warn(message, "Split the species in two");
            break;
        }
        let read = match item.value() {
            Value::Map(_) => long_form(&item.section(), plain, surroundings),
            _ => short_form(&item, plain).map(|variant| (variant, Vec::new())),
        };
        let Some((mut variant, own)) = read.filter(|(variant, _)| fits(&variant.model, &item)) else { continue };
        match variants.iter_mut().find(|first| first.model.eq_ignore_ascii_case(&variant.model)) {
            Some(first) if add_up => first.weight += variant.weight,
            Some(_) => {
                let message = format!("the variant '{}' is listed twice; the first is kept", variant.model);
                let hint = if surroundings.rules.is_latest() {
                    ""
                } else {
                    "; under 'rules: LATEST' one file's weights add up"
                };
                item.warn(message, format!("Remove one, or give it another model{hint}"));
            }
            None => {
                variant.modules = lineup::arrange(&behaviors::overlay(listed, own), surroundings);
                variants.push(variant);
            }
        }
    }
}

fn fits(model: &str, field: &Field) -> bool {
    let fits = (1..=MAX_ID_CHARS).contains(&model.chars().count());
    if !fits {
        field.warn(format!("a model's name has 1 to {MAX_ID_CHARS} characters, so this was skipped"), "Rename it");
    }
    fits
}

/// `model` or `model:weight`.
fn short_form(item: &Field, plain: &Variant) -> Option<Variant> {
    let Some(text) = item.scalar() else {
        item.expected("a list of models", "Write '- name', '- name:weight' or '- model: name'");
        return None;
    };
    let (model, weight) = text.rsplit_once(':').unwrap_or((text, "1"));
    let weight = weight.trim().parse().ok().filter(|weight| (0.0..=MAX_WEIGHT).contains(weight)).unwrap_or_else(|| {
        let message = format!("the weight of '{model}' must be a number of at least 0, not '{weight}'");
        item.warn(message, format!("Write it as in '{model}:2.5', with a decimal point and not a comma"));
        1.0
    });
    Some(Variant { model: model.trim().to_owned(), weight, ..plain.clone() })
}

fn long_form<'a>(
    section: &Section<'a>,
    plain: &Variant,
    surroundings: &Surroundings<'a>,
) -> Option<(Variant, Vec<Listed<'a>>)> {
    let Some(model) = word(section, "model") else {
        let remedy = match section.entries().next() {
            Some((key, _)) if crate::content::nearest(key, ["model"]).is_some() => "Write 'model: name'".to_owned(),
            Some((key, value)) if value.is_number() && key != "weight" => {
                format!("Write '{key}:{}', with no space after the colon", value.scalar().unwrap_or_default())
            }
            _ => "Add 'model: name' to it".to_owned(),
        };
        section.field().warn("this variant has no 'model', so it was skipped", remedy);
        return None;
    };
    let variant = Variant {
        model: model.to_owned(),
        weight: section.number("weight", 1.0, 0.0..=MAX_WEIGHT),
        name: word(section, "name").map_or_else(|| plain.name.clone(), Text::coloured),
        baby_model: word(section, "babyModel").map(str::to_owned).or_else(|| plain.baby_model.clone()),
        biomes: biomes(section, surroundings),
        inherit_chance: section.number("inheritChance", 1.0, 0.0..=1.0),
        modules: Vec::new(),
    };
    let own = section.get("behaviors").map(|list| behaviors::read(&list, surroundings)).unwrap_or_default();
    section.finish();
    Some((variant, own))
}
