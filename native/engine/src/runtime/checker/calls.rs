//! What reading a field, assigning to one, or calling something tells.

use super::classes::{CONTEXT, ENTITY, SETTINGS};
use super::facts::{GLOBALS, Holder, Miss, Type, library_name};
use super::walk::Walker;

/// The standard globals whose calls are followed.
const STANDARD: [&str; 10] =
    ["assert", "ipairs", "pairs", "pcall", "print", "rawset", "require", "setmetatable", "table", "type"];
/// Reading one of these from a first parameter called `c` shows what it is.
const SIGNS_OF_CONTEXT: [&str; 4] = ["pet", "memory", "perception", "actuator"];
/// The methods besides `play_sound` that take a sound's key.
const TAKE_SOUNDS: [&str; 5] = ["eat_item", "gift", "march_call", "splash", "strike_attacker"];

impl<'a> Walker<'a> {
    pub fn index(&mut self, table: Type<'a>, key: Type<'a>) -> Type<'a> {
        match (table, key) {
            (Type::Nothing, _) | (_, Type::Nothing) => Type::Nothing,
            (Type::Table(GLOBALS), Type::Text(name, _)) => self.facts.field(GLOBALS, name).or(match name {
                "ai" => Type::Api("ai"),
                "em" => Type::Api("em"),
                "_G" => table,
                _ if STANDARD.contains(&name) => Type::Standard(name),
                _ => Type::Nothing,
            }),
            (Type::Table(table), Type::Text(name, _)) => self.facts.field(table, name),
            (Type::Api(class), Type::Text(name, _)) => self.member(class, name),
            (Type::Standard("table"), Type::Text(name, _)) => Type::Standard(name),
            (_, Type::Text(..)) => Type::Unknown,
            _ => self.facts.item(table),
        }
    }

    fn member(&mut self, class: &'static str, name: &'a str) -> Type<'a> {
        let is_setting = class == SETTINGS && self.uses.settings.binary_search(&name).is_ok();
        self.uses.settings_read.extend(is_setting.then_some(name));
        if is_setting || self.facts.get(Holder::Added(class, Some(name))) != Type::Nothing {
            return Type::Unknown;
        }
        match self.classes.member(class, name) {
            Some(member) if member.is_method => Type::Method(class, name),
            Some(member) => member.gives,
            None => {
                self.uses.misses.push(Miss { class, name, place: self.place, function: self.function });
                Type::Missing(class, name)
            }
        }
    }

    pub fn assign(&mut self, table: Type<'a>, key: Type<'a>, value: Type<'a>) {
        let name = if let Type::Text(name, _) = key { Some(name) } else { None };
        match table {
            Type::Table(_) => {}
            Type::Api(class) => self.uses.open.extend(name.is_none().then_some(class)),
            _ => self.uses.assigned.extend(name),
        }
        if key != Type::Nothing {
            self.facts.store(table, name, value);
        }
    }

    /// Notes that the code asks whether a value is there.
    pub fn test(&mut self, value: Type<'a>) {
        if let Type::Missing(class, name) = value {
            self.uses.tested.insert((class, name));
            self.uses.versatile.extend((class == ENTITY && name == "x").then_some(self.function));
        }
    }

    /// Notes that this key is read from the function's first parameter, which nothing is seen to pass.
    pub fn guess_context(&mut self, key: Type<'a>) {
        let is_called_c = self.functions[self.function].code.locals.first().is_some_and(|local| local.name == b"c");
        if is_called_c && matches!(key, Type::Text(name, _) if SIGNS_OF_CONTEXT.contains(&name)) {
            self.contexts.push(Holder::Local(self.function, 0));
        }
    }

    /// The second variable of a `for … in`.
    pub fn loop_item(&self, iterator: Type<'a>, over: Type<'a>) -> Type<'a> {
        match iterator {
            Type::Nothing => Type::Nothing,
            Type::Standard("next") => self.facts.item(over),
            _ => Type::Unknown,
        }
    }

    /// Gives the first result.
    pub fn call(&mut self, callee: Type<'a>, args: &[Type<'a>]) -> Type<'a> {
        match callee {
            Type::Nothing => Type::Nothing,
            Type::Function(function) => {
                let parameters = args.iter().take(self.functions[function].code.parameters).enumerate();
                parameters.for_each(|(index, &arg)| self.facts.add(Holder::Local(function, index), arg));
                self.facts.get(Holder::Result(function))
            }
            Type::Method(class, name) => self.method(class, name, args),
            Type::Standard(name) => self.standard(name, args),
            Type::Missing(class, name) => {
                self.uses.called.insert((class, name));
                Type::Unknown
            }
            _ => {
                let tables = args.iter().filter(|arg| matches!(arg, Type::Table(_)));
                tables.for_each(|&table| self.facts.store(table, None, Type::Unknown));
                Type::Unknown
            }
        }
    }

    fn method(&mut self, class: &'static str, name: &'a str, args: &[Type<'a>]) -> Type<'a> {
        let args = args.strip_prefix(&[Type::Api(class)]).unwrap_or(args);
        self.uses.plays_sounds |= TAKE_SOUNDS.contains(&name);
        if name == "play_sound" {
            self.uses.plays_sounds = true;
            if let Some(&Type::Text(key, place)) = args.first() {
                self.uses.sounds.push((key, place));
            }
        }
        let second = if (class, name) == ("ai", "script") { Type::Api("s") } else { Type::Unknown };
        for &arg in args.iter().filter(|_| ["ai", "s", "recruit"].contains(&class)) {
            match arg {
                Type::Table(table) => self.declare(table),
                _ => _ = self.call_back(arg, second),
            }
        }
        self.classes.member(class, name).map_or(Type::Unknown, |member| member.gives)
    }

    /// A call by the engine, which passes `c` first.
    fn call_back(&mut self, callback: Type<'a>, second: Type<'a>) -> Type<'a> {
        match callback {
            Type::Function(_) => self.call(callback, &[Type::Api(CONTEXT), second]),
            Type::Nothing => Type::Nothing,
            _ => Type::Unknown,
        }
    }

    /// Takes the functions in a declaration, and in the tables inside it, for callbacks.
    fn declare(&mut self, table: usize) {
        let mut waiting = vec![("", table)];
        while let Some((under, table)) = waiting.pop() {
            let parts = if self.declared.insert(table) { self.facts.parts(table) } else { Vec::new() };
            self.steps += parts.len();
            for (key, part) in parts {
                let second = match (under, key, part) {
                    (.., Type::Table(inner)) => {
                        waiting.push((key, inner));
                        continue;
                    }
                    ("on", ..) => Type::Api("e"),
                    (_, "score", _) => {
                        let targets = self.call_back(self.facts.field(table, "targets"), Type::Unknown);
                        self.facts.item(targets)
                    }
                    (_, "can_start" | "can_continue" | "start" | "tick" | "stop" | "sense", _)
                    | (_, "enter" | "exit" | "check" | "targets", _) => Type::Unknown,
                    _ => continue,
                };
                self.call_back(part, second);
            }
        }
    }

    fn standard(&mut self, name: &str, args: &[Type<'a>]) -> Type<'a> {
        match (name, args) {
            ("ipairs" | "pairs", _) => return Type::Standard("next"),
            ("assert", &[value, ..]) => return value,
            ("type", &[Type::Api(ENTITY)]) => _ = self.uses.versatile.insert(self.function),
            ("type", &[value]) => self.test(value),
            ("pcall", &[callee, ref rest @ ..]) => {
                self.test(callee);
                if !matches!(callee, Type::Standard(_)) {
                    self.call(callee, rest);
                }
            }
            ("insert", &[table, .., value]) => self.assign(table, Type::Unknown, value),
            ("rawset", &[table, key, value]) => self.assign(table, key, value),
            ("setmetatable", &[table, ..]) => {
                self.assign(table, Type::Unknown, Type::Unknown);
                return table;
            }
            ("require", &[Type::Text(name, _)]) => {
                let name = library_name(name);
                self.steps += self.files.len();
                let library = self.files.iter().position(|file| file.name == name);
                return library.map_or(Type::Unknown, |file| self.facts.get(Holder::Result(file)));
            }
            ("require", _) => self.uses.requires_unknown = true,
            _ => {}
        }
        Type::Unknown
    }
}
