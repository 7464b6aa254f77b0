//! The Java end: the interfaces and records that a host works with, and the classes that carry them over the wire.

use heck::ToShoutySnakeCase;

use super::Route;
use super::description::{Description, Field, Item, Trait, Type};
use super::java_text::{file, javadoc};
use super::java_types::{FLAT_IN_RECORDS, class, codec, has_class, member, primitive};

const PACKAGE: &str = "dev.petmind.bridge";
/// Crosses for every pet in every tick, so it is a class of plain fields that can be filled again.
const BODY: &str = "Body";

/// Each file's path under the package's folder, and its text.
pub fn files(description: &Description, version: u32) -> Vec<(String, String)> {
    let items = description.sent.union(&description.received).map(|name| &description.items[name]);
    let items = items.filter(|item| has_class(item)).map(|item| (class(&item.name), declaration(description, item)));
    let parts = description.traits.iter().map(|part| (class(&part.name), interface(description, part)));
    let host: Vec<_> = items.chain(parts).collect();
    let mut known: Vec<_> = host.iter().map(|(name, _)| format!("{PACKAGE}.host.{name}")).collect();
    known.push(format!("{PACKAGE}.host.Host"));

    let protocol = format!("    static final int VERSION = {version};\n");
    let bridge = [
        ("Decode", utility("Decode", "Reads what the engine sends.", &codecs(description, true))),
        ("Dispatcher", dispatcher(description)),
        ("Downcall", enumeration("", &description.items["Downcall"])),
        ("Encode", utility("Encode", "Writes what the engine receives.", &codecs(description, false))),
        ("EventWriter", event_writer(description)),
        ("Protocol", utility("Protocol", "The library must have the same version.", &protocol)),
    ];
    let host =
        host.iter().map(|(name, code)| (format!("host/{name}.java"), file(&format!("{PACKAGE}.host"), &[], code)));
    host.chain(bridge.map(|(name, code)| (format!("{name}.java"), file(PACKAGE, &known, &code)))).collect()
}

fn utility(name: &str, docs: &str, members: &str) -> String {
    format!("/** {docs} */\nfinal class {name} {{\n{members}\n    private {name}() {{}}\n}}\n")
}

fn list(fields: &[Field], each: impl Fn(&Field) -> String) -> String {
    fields.iter().map(each).collect::<Vec<_>>().join(", ")
}

fn parameters(fields: &[Field]) -> String {
    list(fields, |field| format!("{} {}", field.kind.java(), field.name))
}

fn fields_of(description: &Description, item: &Item) -> Vec<Field> {
    description.java_fields(&item.fields, if item.name == BODY { &["DVec3", "Location"] } else { FLAT_IN_RECORDS })
}

fn declaration(description: &Description, item: &Item) -> String {
    if !item.variants.is_empty() {
        return enumeration("public ", item);
    }
    let (name, fields) = (class(&item.name), fields_of(description, item));
    if item.name == BODY {
        let field =
            |it: &Field| format!("{}    public {} {};\n", javadoc("    ", &it.docs, &[]), it.kind.java(), it.name);
        let fields: String = fields.iter().map(field).collect();
        return format!("{}public final class {name} {{\n{fields}}}\n", javadoc("", &item.docs, &[]));
    }
    let documented = fields.iter().filter(|field| !field.docs.is_empty());
    let tags: Vec<_> = documented.map(|field| format!("@param {} {}", field.name, field.docs)).collect();
    let docs = if item.is_tuple { &format!("The answer of `{}`.", member(&item.name)) } else { &item.docs };
    format!("{}public record {name}({}) {{}}\n", javadoc("", docs, &tags), parameters(&fields))
}

fn enumeration(access: &str, item: &Item) -> String {
    let constant = |it: &Item| format!("{}    {},\n", javadoc("    ", &it.docs, &[]), it.name.to_shouty_snake_case());
    let constants: String = item.variants.iter().map(constant).collect();
    format!("{}{access}enum {} {{\n{constants}}}\n", javadoc("", &item.docs, &[]), class(&item.name))
}

/// A call that a Rust host may leave out can be left out in Java too, and then fails like any call that throws.
fn interface(description: &Description, part: &Trait) -> String {
    let mut members = Vec::new();
    for (method, call) in part.methods.iter().flat_map(|method| method.calls.iter().map(move |call| (method, call))) {
        let flat = if method.route == Route::Frame { FLAT_IN_RECORDS } else { &[] };
        let answer = method.answer.as_ref().map_or("void".to_owned(), |kind| description.unwrapped(kind).java());
        let (docs, name) = (javadoc("    ", &call.docs, &[]), member(&call.name));
        let signature = format!("{answer} {name}({})", parameters(&description.java_fields(&call.arguments, flat)));
        members.push(if method.has_default {
            let failure = format!("throw new UnsupportedOperationException(\"this host has no {name}\");");
            format!("{docs}    default {signature} {{\n        {failure}\n    }}\n")
        } else {
            format!("{docs}    {signature};\n")
        });
    }
    let (docs, name) = (javadoc("", &part.docs, &[]), class(&part.name));
    let parent = if name == "Bodies" { " extends BodySlots" } else { "" };
    format!("{docs}public interface {name}{parent} {{\n{}}}\n", members.join("\n"))
}

fn codecs(description: &Description, reading: bool) -> String {
    let names = if reading { &description.sent } else { &description.received };
    let items = names.iter().map(|name| &description.items[name]).filter(|item| has_class(item));
    let method = |item: &Item| {
        let (class, name, fields) = (class(&item.name), codec(&item.name), fields_of(description, item));
        let statements = match (reading, item.variants.is_empty()) {
            (true, true) => vec![format!("return new {class}({})", list(&fields, |field| field.kind.read("in")))],
            (true, false) => vec![format!("return {class}.values()[in.getByte()]")],
            (false, true) if item.name == BODY => at_fixed_offsets(&fields),
            (false, true) => fields.iter().map(|it| it.kind.write("out", &format!("value.{}()", it.name))).collect(),
            (false, false) => vec!["out.putByte(value.ordinal())".to_owned()],
        };
        let signature =
            if reading { format!("{class} {name}(Wire in)") } else { format!("void {name}(Wire out, {class} value)") };
        format!("    static {signature} {{\n{}    }}\n", block(&statements))
    };
    items.map(method).collect::<Vec<_>>().join("\n")
}

fn block(statements: &[String]) -> String {
    statements.iter().map(|statement| format!("        {statement};\n")).collect()
}

/// Writes fields of fixed size after asking for room only once.
fn at_fixed_offsets(fields: &[Field]) -> Vec<String> {
    let (mut size, mut statements) = (0, Vec::new());
    for Field { name, kind, .. } in fields {
        let method = primitive(kind.innermost()).filter(|_| matches!(kind, Type::Named(_))).map_or("", |it| it.method);
        let (bytes, statement) = match method {
            "Flag" => (1, format!("buffer.put(at + {size}, (byte) (value.{name} ? 1 : 0))")),
            "Int" | "Float" => (4, format!("buffer.put{method}(at + {size}, value.{name})")),
            "Long" | "Double" => (8, format!("buffer.put{method}(at + {size}, value.{name})")),
            _ => panic!("{BODY}'s {name} must be a flag, or a number of 4 or 8 bytes"),
        };
        size += bytes;
        statements.push(statement);
    }
    let start = vec![format!("ByteBuffer buffer = out.room({size})"), "int at = buffer.position()".to_owned()];
    [start, statements, vec![format!("buffer.position(at + {size})")]].concat()
}

fn dispatcher(description: &Description) -> String {
    const OTHERWISE: &str = "            default -> throw new IllegalStateException(\"no upcall \" + upcall);
        }
    }
";
    let (mut fields, mut setters, mut choices, mut methods) = <(String, String, String, String)>::default();
    for (index, part) in description.traits.iter().enumerate() {
        let name = codec(&part.name);
        fields += &format!("    private final {} {name};\n", class(&part.name));
        setters += &format!("        {name} = host.{name}();\n");
        choices += &format!("            case {} -> {name}(upcall, in, out);\n", index + 1);
        methods +=
            &format!("\n    private void {name}(int upcall, Wire in, Wire out) {{\n        switch (upcall) {{\n");
        for (number, (method, call)) in part.upcalls(index) {
            let arguments = list(&description.java_fields(&call.arguments, &[]), |field| field.kind.read("in"));
            let call = format!("{name}.{}({arguments})", member(&call.name));
            let answer = method.answer.as_ref().map(|kind| description.unwrapped(kind).write("out", &call));
            methods += &format!("            case {number} -> {};\n", answer.unwrap_or(call));
        }
        methods += OTHERWISE;
    }
    format!(
        "/** Turns each upcall into a call of the host. */
final class Dispatcher {{
{fields}    private final Frames frames;

    Dispatcher(Host host, Frames frames) {{
{setters}        this.frames = frames;
    }}

    /** Reads one request and writes its answer. Java evaluates arguments from left to right, as they were sent. */
    void dispatch(Wire in, Wire out) {{
        int upcall = in.getShort();
        switch (upcall / 100) {{
            case 0 -> frames.writeBody(out, in.getInt());
{choices}{OTHERWISE}{methods}}}
"
    )
}

fn event_writer(description: &Description) -> String {
    let method = |(number, event): (usize, &Item)| {
        let fields = description.java_fields(&event.fields, &[]);
        let mut statements = vec![format!("Wire out = add({number})")];
        statements.extend(fields.iter().map(|field| field.kind.write("out", &field.name)));
        let (docs, name) = (javadoc("    ", &event.docs, &[]), member(&event.name));
        format!("\n{docs}    public final void {name}({}) {{\n{}    }}\n", parameters(&fields), block(&statements))
    };
    let methods: String = description.items["Event"].variants.iter().enumerate().map(method).collect();
    format!(
        "/** One method for each kind of event. */
public abstract class EventWriter {{
    EventWriter() {{}}

    /** Starts an event of this kind, and gives the wire for its fields. */
    abstract Wire add(int kind);
{methods}}}
"
    )
}
