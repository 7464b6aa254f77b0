//! Lays out Java source as Checkstyle wants it: comments, imports and line length.

use std::collections::BTreeSet;

const WIDTH: usize = 120;
const JDK: [&str; 3] = ["java.nio.ByteBuffer", "java.util.List", "java.util.UUID"];

/// A Rust doc comment as Javadoc, followed by one line for each tag; nothing when there are no words.
pub fn javadoc(indent: &str, docs: &str, tags: &[String]) -> String {
    let convert = |text: &str| {
        let text = text.replace("`None`", "null").replace("[`", "`").replace("`]", "`");
        let parts = text.split('`').enumerate();
        parts
            .map(|(i, part)| if i % 2 == 0 { part.to_owned() } else { format!("{{@code {part}}}") })
            .collect::<String>()
    };
    let line = format!("{indent}/** {} */\n", convert(docs));
    match tags {
        [] if docs.is_empty() => String::new(),
        [] if line.len() <= WIDTH => line,
        _ => {
            let gap = if tags.is_empty() { String::new() } else { format!("{indent} *\n") };
            let tags: String = tags.iter().map(|tag| format!("{indent} * {}\n", convert(tag))).collect();
            format!("{indent}/**\n{indent} * {}\n{gap}{tags}{indent} */\n", convert(docs))
        }
    }
}

/// A whole file. Of the `known` classes and the JDK's, those that the code names are imported.
pub fn file(package: &str, known: &[String], code: &str) -> String {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let words: BTreeSet<_> = lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric())).collect();
    let classes: BTreeSet<_> = known.iter().map(String::as_str).chain(JDK).collect();
    let used = classes.into_iter().filter(|class| class.rsplit('.').next().is_some_and(|name| words.contains(name)));
    let imports: String = used.map(|class| format!("import {class};\n")).collect();
    let gap = if imports.is_empty() { "" } else { "\n" };
    format!("package {package};\n\n{imports}{gap}{}", code.lines().map(wrapped).collect::<String>())
}

/// Breaks a comment at spaces, and code after commas and arrows.
fn wrapped(line: &str) -> String {
    let indent = &line[..line.len() - line.trim_start().len()];
    let is_comment = line.trim_start().starts_with('*');
    let lead = format!("{indent}{}", if is_comment { "* " } else { "        " });
    let (mut done, mut rest) = (String::new(), line.to_owned());
    while rest.len() > WIDTH {
        let spaces = rest.match_indices(' ').map(|(at, _)| at).filter(|at| (lead.len() + 1..=WIDTH).contains(at));
        let mut breaks = spaces.filter(|&at| is_comment || rest[..at].ends_with(',') || rest[..at].ends_with("->"));
        let Some(at) = breaks.next_back() else { break };
        done = format!("{done}{}\n", &rest[..at]);
        rest = format!("{lead}{}", &rest[at + 1..]);
    }
    format!("{done}{rest}\n")
}
