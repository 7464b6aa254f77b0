//! Making one pet's run of a module's text use the template's copy of all that never changes.

use super::graph::{Kind, Step};
use super::{Changes, Graph, Id};
use crate::lua::{Scope, Value};

/// Where the engine holds on to a run of a module's text.
#[derive(Clone, Copy, Default)]
pub struct Roots<T> {
    pub returned: T,
    /// `c`.
    pub context: T,
    pub globals: T,
}

impl<T> Roots<T> {
    fn each(self) -> [T; 3] {
        [self.returned, self.context, self.globals]
    }
}

/// A [`Step`] that outlives its scope.
enum Way {
    Named(Box<[u8]>),
    Numbered(f64),
    Upvalue(u8),
    Metatable,
}

/// What to do about one way out of an object that is the pet's own.
enum Task {
    /// It leads to this object, which is the pet's own too.
    Visit(Way, Id),
    /// Make it lead to the template's object.
    Share(Way),
    /// Use the template's variable for this upvalue.
    Join(u8),
}

pub struct Plan {
    /// Which of them a pet has its own copy of.
    pub own: Roots<bool>,
    roots: Roots<Id>,
    objects: usize,
    /// An object has been visited before its tasks come.
    tasks: Vec<(Id, Task)>,
}

impl Plan {
    pub fn new<'s>(graph: &Graph<'s>, changes: &Changes<'s>) -> Self {
        let own = own_objects(graph, changes);
        let (mut tasks, mut visited) = (Vec::new(), vec![false; own.len()]);
        graph.roots.each().into_iter().for_each(|root| visited[root as usize] = true);
        for (object, id) in graph.objects.iter().zip(0..).filter(|&(_, id)| own[id as usize]) {
            let mut joined = Vec::new();
            if let Kind::Function { variables, .. } = &object.kind {
                let leads_to_own = |index| {
                    object
                        .links
                        .iter()
                        .any(|&(step, to)| matches!(step, Step::Upvalue(of) if of == index) && own[to as usize])
                };
                let constant =
                    variables.iter().zip(0..=u8::MAX).filter(|&(&variable, _)| !changes.has_variable(variable));
                joined.extend(constant.map(|(_, index)| index).filter(|&index| !leads_to_own(index)));
            }
            for &(step, to) in object.links.iter().filter(|&&(_, to)| graph.is_built(to)) {
                match step {
                    Step::Upvalue(index) if joined.contains(&index) => {}
                    _ if !own[to as usize] => tasks.push((id, Task::Share(step.into()))),
                    _ if std::mem::replace(&mut visited[to as usize], true) => {}
                    _ => tasks.push((id, Task::Visit(step.into(), to))),
                }
            }
            tasks.extend(joined.into_iter().map(|index| (id, Task::Join(index))));
        }
        let [returned, context, globals] = graph.roots.each().map(|root| own[root as usize]);
        Self { own: Roots { returned, context, globals }, roots: graph.roots, objects: own.len(), tasks }
    }

    /// Turns a pet's run toward the template's, neither of which a callback has seen. A root that the pet has no copy
    /// of is nil. Gives the pet's own objects by their numbers, and nil for the others.
    pub fn apply<'s>(&self, scope: Scope<'s>, pet: Roots<Value<'s>>, template: Roots<Value<'s>>) -> Vec<Value<'s>> {
        let (mut ours, mut theirs) = (vec![Value::Nil; self.objects], vec![Value::Nil; self.objects]);
        for ((id, pet), template) in self.roots.each().into_iter().zip(pet.each()).zip(template.each()) {
            (ours[id as usize], theirs[id as usize]) = (pet, template);
        }
        for (id, task) in &self.tasks {
            let (our, their) = (ours[*id as usize], theirs[*id as usize]);
            match task {
                // A pet's globals fetch a standard library only when it is used.
                _ if our.is_nil() => {}
                Task::Share(way) if way.follow(scope, our).is_nil() => {}
                Task::Share(way) => way.turn(scope, our, way.follow(scope, their)),
                Task::Visit(way, to) => {
                    (ours[*to as usize], theirs[*to as usize]) = (way.follow(scope, our), way.follow(scope, their));
                }
                Task::Join(index) => scope.join_upvalue(our, their, *index),
            }
        }
        ours
    }
}

/// For each object, whether it may change or leads to one that may.
fn own_objects<'s>(graph: &Graph<'s>, changes: &Changes<'s>) -> Vec<bool> {
    let mut referrers = vec![Vec::new(); graph.objects.len()];
    let mut waiting = Vec::new();
    for (id, object) in graph.objects.iter().enumerate() {
        object.links.iter().for_each(|&(_, to)| referrers[to as usize].push(id));
        let may_change = match &object.kind {
            Kind::Table { .. } => changes.has_table(id as Id),
            Kind::Function { variables, .. } => variables.iter().any(|&variable| changes.has_variable(variable)),
            Kind::New | Kind::Builtin(_) => false,
        };
        waiting.extend(may_change.then_some(id));
    }
    let mut own = vec![false; graph.objects.len()];
    while let Some(id) = waiting.pop() {
        own[id] = true;
        waiting.append(&mut referrers[id]);
    }
    own
}

impl From<Step<'_>> for Way {
    fn from(step: Step<'_>) -> Self {
        match step {
            Step::Field(Value::Number(number)) => Self::Numbered(number),
            Step::Field(name) => Self::Named(name.bytes().unwrap_or_default().into()),
            Step::Upvalue(index) => Self::Upvalue(index),
            Step::Metatable => Self::Metatable,
        }
    }
}

impl Way {
    fn follow<'s>(&self, scope: Scope<'s>, from: Value<'s>) -> Value<'s> {
        match (self, from) {
            (Self::Named(name), Value::Table(table)) => table.get(Value::Text(name)),
            (Self::Numbered(number), Value::Table(table)) => table.get(*number),
            (Self::Metatable, Value::Table(table)) => table.own_metatable().into(),
            (Self::Upvalue(index), Value::Function(_)) => scope.upvalue(from, *index),
            _ => Value::Nil,
        }
    }

    fn turn<'s>(&self, scope: Scope<'s>, from: Value<'s>, to: Value<'s>) {
        match (self, from, to) {
            (Self::Named(name), Value::Table(table), _) => _ = table.set(Value::Text(name), to),
            (Self::Numbered(number), Value::Table(table), _) => _ = table.set(*number, to),
            (Self::Metatable, Value::Table(table), Value::Table(metatable)) => table.replace_metatable(metatable),
            (Self::Upvalue(index), Value::Function(_), _) => scope.set_upvalue(from, *index, to),
            _ => {}
        }
    }
}
