//! The Rust end: the numbers of the upcalls, the traits for `JavaHost`, and how each type is written or read.

use std::fmt::{Result as Written, Write};

use anyhow::Result;
use heck::ToUpperCamelCase;

use super::Route;
use super::description::{Description, Field, HostCall, Item, Method};

const HEAD: &str = "
use petmind_engine::world::*;

use crate::by_hand;
use crate::downcall::Downcall;
use crate::host::JavaHost;
use crate::wire::{Decode, Encode, Malformed, Reader, decode_fields, encode_fields};

/// The first two bytes of a message to Java.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upcall {
    ReadBody = 0,
";

pub fn code(description: &Description) -> Result<String> {
    let mut out = HEAD.to_owned();
    for (number, (_, call)) in description.traits.iter().enumerate().flat_map(|(index, it)| it.upcalls(index)) {
        writeln!(out, "    {} = {number},", call.name.to_upper_camel_case())?;
    }
    out += "}\n";
    for part in &description.traits {
        let methods: Vec<_> = part.methods.iter().map(method).collect();
        write!(out, "\nimpl {} for JavaHost<'_> {{\n{}}}\n", part.name, methods.join("\n"))?;
    }
    for (names, verb) in [(&description.sent, "encode"), (&description.received, "decode")] {
        let items = names.iter().map(|name| &description.items[name]).filter(|item| !item.is_tuple);
        let (structs, enums): (Vec<_>, Vec<_>) = items.partition(|item| item.variants.is_empty());
        let (open, structs): (Vec<_>, Vec<_>) = structs.into_iter().partition(|item| item.is_open && verb == "decode");
        open.into_iter().try_for_each(|item| decode_open_struct(&mut out, item))?;
        writeln!(out, "\n{verb}_fields! {{")?;
        for item in structs {
            let lifetime = if item.has_lifetime { "<'_>" } else { "" };
            writeln!(out, "    {}{lifetime} {{ {} }}", item.name, names_of(&item.fields))?;
        }
        out += "}\n";
        for item in enums {
            if verb == "encode" { encode_enum(&mut out, item) } else { decode_enum(&mut out, item) }?;
        }
    }
    Ok(out)
}

fn method(method: &Method) -> String {
    let body = match (&method.calls[..], method.arguments.last()) {
        _ if method.route != Route::Upcall => {
            let arguments: String = method.arguments.iter().map(|it| format!(", {}", it.name)).collect();
            format!("by_hand::{}(self{arguments})", method.name)
        }
        ([HostCall { pattern: Some(_), .. }, ..], Some(choice)) => {
            let arm = |call| Some(format!("            {1} => {0},\n", upcall(call), call.pattern.as_ref()?));
            format!("match {} {{\n{}        }}", choice.name, method.calls.iter().filter_map(arm).collect::<String>())
        }
        (calls, _) => upcall(&calls[0]),
    };
    format!("    {} {{\n        {body}\n    }}\n", method.signature)
}

fn upcall(call: &HostCall) -> String {
    let comma = if call.arguments.len() == 1 { "," } else { "" };
    format!("self.call(Upcall::{}, ({}{comma}))", call.name.to_upper_camel_case(), names_of(&call.arguments))
}

fn names_of(fields: &[Field]) -> String {
    Vec::from_iter(fields.iter().map(|field| field.name.as_str())).join(", ")
}

fn encode_enum(out: &mut String, item: &Item) -> Written {
    writeln!(out, "\nimpl Encode for {} {{", item.name)?;
    writeln!(out, "    fn encode(&self, out: &mut Vec<u8>) {{\n        out.push(match self {{")?;
    for (number, variant) in item.variants.iter().enumerate() {
        writeln!(out, "            Self::{} => {number},", variant.name)?;
    }
    if item.is_open {
        writeln!(out, "            _ => unreachable!(\"the bridge is generated from every variant\"),")?;
    }
    writeln!(out, "        }});\n    }}\n}}")
}

fn decode_open_struct(out: &mut String, item: &Item) -> Written {
    writeln!(out, "\nimpl Decode for {} {{", item.name)?;
    writeln!(out, "    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {{")?;
    writeln!(out, "        let mut this = Self::default();")?;
    item.fields.iter().try_for_each(|field| writeln!(out, "        this.{} = input.read()?;", field.name))?;
    writeln!(out, "        Ok(this)\n    }}\n}}")
}

fn decode_enum(out: &mut String, item: &Item) -> Written {
    writeln!(out, "\nimpl Decode for {} {{", item.name)?;
    writeln!(out, "    fn decode(input: &mut Reader<'_>) -> Result<Self, Malformed> {{")?;
    writeln!(out, "        Ok(match input.read::<u8>()? {{")?;
    for (number, variant) in item.variants.iter().enumerate() {
        let fields = Vec::from_iter(variant.fields.iter().map(|field| format!("{}: input.read()?", field.name)));
        let fields = if fields.is_empty() { String::new() } else { format!(" {{ {} }}", fields.join(", ")) };
        writeln!(out, "            {number} => Self::{}{fields},", variant.name)?;
    }
    writeln!(out, "            _ => return Err(Malformed),\n        }})\n    }}\n}}")
}
