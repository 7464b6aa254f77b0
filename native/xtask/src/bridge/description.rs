//! Reads the world interface: its traits, and the types that their methods take and give.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail, ensure};
use heck::{ToSnakeCase, ToUpperCamelCase};
use syn::spanned::Spanned;

use super::{Route, route, tuple_name, variant_prefix};

/// The types of other crates that cross as structs.
const FOREIGN: &str = "
    /// A movement or an extent, in blocks.
    struct DVec3 { x: f64, y: f64, z: f64 }
    /// The position of a block.
    struct IVec3 { x: i32, y: i32, z: i32 }
    struct IVec2 { x: i32, y: i32 }";
/// The types that `wire.rs` and `Wire.java` read and write.
const PRIMITIVES: [&str; 12] =
    ["bool", "u8", "u16", "u32", "i32", "u64", "i64", "f32", "f64", "String", "Uuid", "Sender"];

/// A type, without its references and lifetimes.
#[derive(Clone)]
pub enum Type {
    Named(String),
    Option(Box<Type>),
    List(Box<Type>),
}

/// A field of a struct or a variant, or an argument. A field without a name has its number.
#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub docs: String,
    pub kind: Type,
}

/// A struct, an enum, or one of an enum's variants.
#[derive(Clone, Default)]
pub struct Item {
    pub name: String,
    pub docs: String,
    pub fields: Vec<Field>,
    pub variants: Vec<Item>,
    pub has_lifetime: bool,
    /// It is `#[non_exhaustive]`, so the bridge's crate can neither build it by a literal nor match all of it.
    pub is_open: bool,
    /// It stands for the tuple that a method gives, and is named after that method.
    pub is_tuple: bool,
}

pub struct Trait {
    pub name: String,
    pub docs: String,
    pub methods: Vec<Method>,
}

pub struct Method {
    pub name: String,
    pub signature: String,
    pub route: Route,
    pub has_default: bool,
    pub arguments: Vec<Field>,
    pub answer: Option<Type>,
    /// Itself, or one for each variant of its last argument; none when Java has no such method.
    pub calls: Vec<HostCall>,
}

/// A method of a Java interface.
pub struct HostCall {
    pub name: String,
    pub docs: String,
    pub arguments: Vec<Field>,
    /// The pattern for the variant that leads to it.
    pub pattern: Option<String>,
}

#[derive(Default)]
pub struct Description {
    pub traits: Vec<Trait>,
    pub items: BTreeMap<String, Item>,
    /// The names of the structs and enums that go to Java.
    pub sent: BTreeSet<String>,
    /// And of those that come from it.
    pub received: BTreeSet<String>,
}

impl Description {
    pub fn parse(sources: &[String]) -> Result<Self> {
        let files = sources.iter().map(String::as_str).chain([FOREIGN]).map(syn::parse_file);
        let items: Vec<_> = files.collect::<Result<Vec<_>, _>>()?.into_iter().flat_map(|file| file.items).collect();
        let mut this = Self::default();
        for item in &items {
            let item = match item {
                syn::Item::Struct(it) => Item::new(&it.ident, &it.attrs, &it.fields, &it.generics)?,
                syn::Item::Enum(it) => {
                    let variants = it.variants.iter().map(|v| Item::new(&v.ident, &v.attrs, &v.fields, &it.generics));
                    let variants = variants.collect::<Result<_>>()?;
                    Item { variants, ..Item::new(&it.ident, &it.attrs, &syn::Fields::Unit, &it.generics)? }
                }
                _ => continue,
            };
            this.items.insert(item.name.clone(), item);
        }
        for item in &items {
            let syn::Item::Trait(item) = item else { continue };
            let mut methods = Vec::new();
            for member in &item.items {
                if let syn::TraitItem::Fn(it) = member
                    && route(&it.sig.ident.to_string()) != Route::Skipped
                {
                    methods.push(this.method(it).with_context(|| format!("in {}::{}", item.ident, it.sig.ident))?);
                }
            }
            this.traits.push(Trait { name: item.ident.to_string(), docs: docs(&item.attrs), methods });
        }
        for name in ["Body", "Event", "Downcall"] {
            this.note(&Type::Named(name.to_owned()), false)?;
        }
        Ok(this)
    }

    fn method(&mut self, method: &syn::TraitItemFn) -> Result<Method> {
        let (name, signature) = (method.sig.ident.to_string(), text(&method.sig));
        let route = route(&name);
        ensure!(route != Route::Upcall || signature.contains("&mut self"), "an upcall must take `&mut self`");
        let mut arguments = Vec::new();
        for input in &method.sig.inputs {
            if let syn::FnArg::Typed(it) = input {
                arguments.push(Field { name: text(&it.pat), docs: String::new(), kind: Type::new(&it.ty, &mut None)? });
            }
        }
        let mut tuple = Some(Item { name: tuple_name(&name).to_upper_camel_case(), is_tuple: true, ..Item::default() });
        let answer = match &method.sig.output {
            syn::ReturnType::Default => None,
            syn::ReturnType::Type(_, kind) => Some(Type::new(kind, &mut tuple)?),
        };
        self.items.extend(tuple.filter(|it| !it.fields.is_empty()).map(|it| (it.name.clone(), it)));

        let mut calls = Vec::new();
        if route != Route::Local {
            calls = self.calls(&name, docs(&method.attrs), &arguments);
            calls.iter().flat_map(|call| &call.arguments).try_for_each(|field| self.note(&field.kind, true))?;
            answer.iter().try_for_each(|kind| self.note(kind, false))?;
        }
        Ok(Method { name, signature, route, has_default: method.default.is_some(), arguments, answer, calls })
    }

    fn calls(&self, method: &str, docs: String, arguments: &[Field]) -> Vec<HostCall> {
        let Some(choice) = arguments.last().and_then(|last| self.item(&last.kind)).filter(|it| it.is_choice()) else {
            return vec![HostCall { name: method.to_owned(), docs, arguments: arguments.to_vec(), pattern: None }];
        };
        let call = |variant: &Item| {
            let mut fields = variant.fields.clone();
            fields.iter_mut().filter(|it| it.name == "0").for_each(|it| it.name = variant.name.to_snake_case());
            let names = Vec::from_iter(fields.iter().map(|it| it.name.as_str())).join(", ");
            let bindings = if variant.is_newtype() { format!("({names})") } else { format!(" {{ {names} }}") };
            let bindings = if fields.is_empty() { "" } else { &bindings };
            HostCall {
                name: format!("{}_{}", variant_prefix(method), variant.name).to_snake_case(),
                docs: variant.docs.clone(),
                pattern: Some(format!("{}::{}{bindings}", choice.name, variant.name)),
                arguments: [&arguments[..arguments.len() - 1], &fields].concat(),
            }
        };
        choice.variants.iter().map(call).collect()
    }

    /// The struct or enum that a type is; `None` for a primitive, an option or a list.
    pub fn item(&self, kind: &Type) -> Option<&Item> {
        let Type::Named(name) = kind else { return None };
        self.items.get(name).filter(|_| !PRIMITIVES.contains(&name.as_str()))
    }

    /// Notes that a type crosses, with all that it holds.
    fn note(&mut self, kind: &Type, sent: bool) -> Result<()> {
        let name = match kind {
            Type::Option(inner) | Type::List(inner) => return self.note(inner, sent),
            Type::Named(name) if PRIMITIVES.contains(&name.as_str()) => return Ok(()),
            Type::Named(name) => name,
        };
        let item = self.item(kind).with_context(|| format!("{name} is not declared in the world interface"))?.clone();
        ensure!(
            !item.is_choice() || (!sent && ["Event", "Downcall"].contains(&name.as_str())),
            "{name} is an enum with fields, which can cross only as a method's last argument"
        );
        if if sent { &mut self.sent } else { &mut self.received }.insert(name.clone()) {
            for field in item.fields.iter().chain(item.variants.iter().flat_map(|variant| &variant.fields)) {
                self.note(&field.kind, sent)?;
            }
        }
        Ok(())
    }
}

impl Trait {
    /// Its upcalls with their numbers. The traits have a hundred numbers each, from 100 on.
    pub fn upcalls(&self, index: usize) -> impl Iterator<Item = (usize, (&Method, &HostCall))> {
        let methods = self.methods.iter().filter(|method| method.route != Route::Frame);
        ((index + 1) * 100..).zip(methods.flat_map(|method| method.calls.iter().map(move |call| (method, call))))
    }
}

impl Item {
    fn new(name: &syn::Ident, attrs: &[syn::Attribute], fields: &syn::Fields, of: &syn::Generics) -> Result<Self> {
        let fields = fields.iter().enumerate().map(|(number, field)| {
            let kind = Type::new(&field.ty, &mut None).with_context(|| format!("in {name}"))?;
            Ok(Field { name: field.ident.as_ref().map_or(number.to_string(), text), docs: docs(&field.attrs), kind })
        });
        let (fields, has_lifetime) = (fields.collect::<Result<_>>()?, of.lifetimes().next().is_some());
        let is_open = attrs.iter().any(|it| it.path().is_ident("non_exhaustive"));
        Ok(Self { name: name.to_string(), docs: docs(attrs), fields, has_lifetime, is_open, ..Self::default() })
    }

    pub fn is_newtype(&self) -> bool {
        matches!(&self.fields[..], [only] if only.name == "0")
    }

    /// Whether it is an enum with fields.
    pub fn is_choice(&self) -> bool {
        self.variants.iter().any(|variant| !variant.fields.is_empty())
    }
}

impl Type {
    /// A tuple is allowed only where there is a `tuple` to describe it, which gets its fields.
    fn new(kind: &syn::Type, tuple: &mut Option<Item>) -> Result<Self> {
        Ok(match (kind, tuple) {
            (syn::Type::Reference(it), tuple) => Self::new(&it.elem, tuple)?,
            (syn::Type::Slice(it), tuple) => Self::List(Self::new(&it.elem, tuple)?.into()),
            (syn::Type::Tuple(it), Some(tuple)) => {
                for part in &it.elems {
                    let kind = Self::new(part, &mut None)?;
                    tuple.fields.push(Field { name: kind.innermost().to_snake_case(), docs: String::new(), kind });
                }
                Self::Named(tuple.name.clone())
            }
            (syn::Type::Path(it), tuple) => {
                let last = it.path.segments.last().context("a path is empty")?;
                let inner = match &last.arguments {
                    syn::PathArguments::AngleBracketed(list) => list.args.first(),
                    _ => None,
                };
                match (last.ident.to_string().as_str(), inner) {
                    ("Option", Some(syn::GenericArgument::Type(it))) => Self::Option(Self::new(it, tuple)?.into()),
                    ("Vec", Some(syn::GenericArgument::Type(it))) => Self::List(Self::new(it, tuple)?.into()),
                    ("str", _) => Self::Named("String".to_owned()),
                    (name, _) => Self::Named(name.to_owned()),
                }
            }
            _ => bail!("{} cannot cross the bridge", text(kind)),
        })
    }

    pub fn innermost(&self) -> &str {
        match self {
            Self::Named(name) => name,
            Self::Option(inner) | Self::List(inner) => inner.innermost(),
        }
    }
}

fn text(code: &impl Spanned) -> String {
    code.span().source_text().unwrap_or_default()
}

/// The doc comment, as one line.
fn docs(attributes: &[syn::Attribute]) -> String {
    let lines = attributes.iter().map(text).filter_map(|line| Some(line.strip_prefix("///")?.trim().to_owned()));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}
