//! Safe code cannot reach past the wrapper's checks, whatever it passes.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{Class, ClassId, Entry, Failure, Fault, Held, Key, NativeCall, NativeResult, Natives, Shape, Value, Vm};

/// An API whose every member does this.
pub(super) struct Api(pub for<'s> fn(&NativeCall<'s>) -> NativeResult<'s>, pub fastrand::Rng);

impl Natives for Api {
    fn member<'s>(&mut self, _: u16, call: &NativeCall<'s>) -> NativeResult<'s> {
        self.0(call)
    }

    fn print(&mut self, _: &str) {}

    fn random(&mut self) -> &mut fastrand::Rng {
        &mut self.1
    }
}

fn class(shape: Shape, entry: Entry) -> Class {
    Class { name: "api", shape, entries: vec![("f", entry)], unknown: None }
}

/// With an object, a class of handles, and the library `api`.
pub(super) fn machine(repeatable: bool) -> Vm {
    Vm::new(&[Shape::Object, Shape::Handle, Shape::Library].map(|shape| class(shape, Entry::Method(0))), repeatable)
}

fn run(text: &str, member: for<'s> fn(&NativeCall<'s>) -> NativeResult<'s>) -> Result<Held, Failure> {
    let mut vm = machine(true);
    let (module, sandbox) = (vm.compile("test.lua", text).unwrap(), vm.sandbox(0));
    vm.run_module(&sandbox, &mut Api(member, fastrand::Rng::with_seed(1)), &module)
}

fn panics<T>(body: impl FnOnce() -> T) -> bool {
    catch_unwind(AssertUnwindSafe(body)).is_err()
}

#[test]
fn only_a_class_of_the_right_shape_can_be_named() {
    let mut vm = machine(true);
    let _first_page_of_references = vm.sandbox(0);
    for id in [0, 1, 2, 3, 31, 32, 33, 255] {
        assert_eq!(panics(|| vm.scope(None, |scope| _ = scope.object(ClassId(id)))), id != 0, "{id}");
        assert_eq!(panics(|| vm.scope(None, |scope| _ = scope.handle(ClassId(id), 0))), id != 1, "{id}");
    }
    for (first, id) in [(Shape::Object, 1), (Shape::Object, 32), (Shape::Handle, 0)] {
        let classes = [class(first, Entry::Method(0)), class(Shape::Object, Entry::Object(ClassId(id)))];
        assert!(panics(|| Vm::new(&classes, true)), "{first:?} {id}");
    }
}

#[test]
fn one_machine_refuses_what_another_has_made() {
    let (mut ours, mut theirs) = (machine(true), machine(true));
    let (sandbox, function) = (ours.sandbox(0), ours.compile("test.lua", "").unwrap());
    let (their_sandbox, their_function) = (theirs.sandbox(0), theirs.compile("test.lua", "").unwrap());
    let mut their_thread = theirs.thread(&their_sandbox, &their_function);
    let mut api = Api(|_| Ok(Value::Nil), fastrand::Rng::with_seed(1));
    assert!(panics(|| ours.scope(Some(&their_sandbox), |_| ())));
    assert!(panics(|| ours.thread(&their_sandbox, &function)));
    assert!(panics(|| ours.run_module(&their_sandbox, &mut api, &function)));
    assert!(panics(|| ours.run_module(&sandbox, &mut api, &their_function)));
    assert!(panics(|| ours.resume(&sandbox, &mut api, &mut their_thread, &[])));
    assert!(ours.run_module(&sandbox, &mut api, &function).is_ok());
}

#[test]
fn a_table_with_too_many_entries_leaves_nothing_on_the_stack() {
    machine(true).scope(None, |scope| {
        let table = scope.list([1u32]);
        // More than Lua's stack could ever hold.
        assert!((0..600_000).all(|_| table.entries(0).is_none()));
    });
}

#[test]
fn an_argument_that_is_not_there_is_nil_and_cannot_be_computed() {
    let far =
        run("return api.f(1)", |call| Ok([0, 2, 1 << 31, usize::MAX].iter().all(|&n| call.arg(n).is_nil()).into()));
    assert!(matches!(far, Ok(Held::Bool(true))));
    for failed in [run("api.f()", |_| Err(Fault::Computed(1))), run("api.f({})", |_| Err(Fault::Computed(usize::MAX)))]
    {
        assert_eq!(failed.unwrap_err().message, "an argument is missing");
    }
    assert!(run("api.f({})", |_| Err(Fault::Computed(1))).unwrap_err().limit.is_some());
}

#[test]
fn a_record_is_the_table_that_lua_would_have_built() {
    // Each machine hashes its keys with another seed, so they collide in other ways.
    let machines: Vec<_> = (0..40).map(|_| machine(false)).collect();
    for (mut vm, missing) in machines.into_iter().zip((0..8).cycle()) {
        vm.scope(None, |scope| {
            let keys = [Key::X, Key::Y, Key::Z, Key::Yaw, Key::Pitch, Key::World, Key::Uuid];
            let fields = keys.map(|key| (key, (key as u32 != missing).then_some(key as u32).into()));
            let (ours, theirs) = (scope.record(fields), scope.table(7));
            fields.iter().filter(|(_, value)| !value.is_nil()).for_each(|&(key, value)| _ = theirs.set(key, value));
            for more in ["a", "b", "c"] {
                let [ours, theirs] = [ours, theirs].map(|table| {
                    let entries = table.set(more, true).entries(16).unwrap().into_iter();
                    Vec::from_iter(entries.map(|(key, _)| (key.describe(), table.get(key).describe())))
                });
                assert_eq!(ours, theirs);
            }
            assert!(fields.iter().all(|&(key, value)| ours.get(key).number() == value.number()));
        });
    }
}
