//! The machine: one Lua state that runs every module of every pet.

use std::cell::{Cell, RefCell};
use std::ffi::c_int;
use std::ptr::NonNull;
use std::rc::Rc;

use super::ledger::{AccountId, Ledger};
use super::raw::Raw;
use super::{
    Charge, Class, ClassId, Entry, Held, InLocale, Key, LIBRARY_FOLDER, Limit, Limits, Natives, Ref, Scope, Shape,
    Shared, State, Value, classes, environment, ffi, heap, locale, meter, native, raw, refs, registry, shared, source,
};

/// The longest error message that is passed on, in bytes.
const MAX_MESSAGE: usize = 600;
/// Up to this many bytes, a module holds no table or string that could make one instruction slow.
const SMALL: usize = 64 << 10;
/// Lua counts the freeing of an object as far less work than it is, and so would free all garbage within one tick.
const SWEEP_SLOWDOWN: usize = 4;
/// The main thread keeps the message handler at this index, and nothing else between calls.
const HANDLER: c_int = 1;

/// Why Lua code did not finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// `None` for an ordinary error.
    pub limit: Option<Limit>,
    pub line: Option<u32>,
    /// Without the module's file and line.
    pub message: String,
}

impl Failure {
    /// An ordinary error that the engine found by itself.
    pub fn error(line: Option<u32>, message: impl Into<String>) -> Self {
        Self { limit: None, line, message: message.into() }
    }

    /// Reads an error value without calling any of its metamethods.
    pub(super) fn raised(error: Value<'_>, line: Option<u32>) -> Self {
        let Some(bytes) = error.bytes().or_else(|| error.table()?.get("message").bytes()) else {
            return Self::error(line, format!("raised {} as an error", error.describe()));
        };
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(MAX_MESSAGE)]);
        let placed = text.split_once(": ").and_then(|(place, message)| {
            let (file, line) = place.rsplit_once(':')?;
            let is_module = file.to_ascii_lowercase().ends_with(".lua") && !file.starts_with(LIBRARY_FOLDER);
            Some((line.parse().ok().filter(|_| is_module)?, message))
        });
        placed.map_or_else(|| Self::error(line, &*text), |(line, message)| Self::error(Some(line), message))
    }
}

/// One module on one pet: its globals, and the account for its memory.
pub struct Sandbox {
    shared: Rc<Shared>,
    account: AccountId,
    globals: Ref,
    /// The memory of the sandbox whose values it uses too, in bytes.
    borrowed: usize,
    runs: Cell<u64>,
}

impl Sandbox {
    /// How often Lua code has run in it. Its values stay as they are for as long as this does.
    #[inline]
    pub fn runs(&self) -> u64 {
        self.runs.get()
    }

    /// Asks the processor to fetch its account, which every callback reads.
    #[inline]
    pub fn prefetch(&self) {
        self.shared.heap.borrow().ledger.prefetch(self.account);
    }

    /// Notes that it has been given values that `other` made.
    pub fn borrow_from(&mut self, other: &Self) {
        self.borrowed = other.memory();
        let ledger = &mut self.shared.heap.borrow_mut().ledger;
        if ledger.has_long_strings(other.account) {
            ledger.note_long_string(self.account);
        }
    }

    /// Lets go of its globals for those of `other`.
    pub fn share_globals(&mut self, other: &Self) {
        assert!(Rc::ptr_eq(&self.shared, &other.shared), "a sandbox was used on another machine");
        self.globals = other.globals.clone();
    }

    /// A new account with the same globals, for running the functions that this one's text has made.
    pub fn twin(&self) -> Self {
        let account = self.shared.heap.borrow_mut().ledger.open(false);
        let (shared, globals) = (self.shared.clone(), self.globals.clone());
        let mut twin = Self { shared, account, globals, borrowed: 0, runs: Cell::new(0) };
        twin.borrow_from(self);
        twin
    }

    /// The memory that it holds now, in Lua and through charges, garbage included, in bytes.
    pub fn memory(&self) -> usize {
        self.shared.heap.borrow().ledger.live(self.account)
    }

    pub fn globals(&self) -> Held {
        Held::Ref(self.globals.clone())
    }

    /// Charges memory to it. Fails when it would keep too much.
    pub fn charge_memory(&self, bytes: usize) -> Result<Charge, Failure> {
        Charge::new(&self.shared, self.account, bytes)
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.shared.heap.borrow_mut().ledger.close(self.account);
    }
}

/// A function that can wait.
pub struct Thread {
    state: State,
    anchor: Ref,
    ended: bool,
}

/// How far a [`Thread`] got.
pub enum Step {
    Yielded,
    Returned(Held),
}

/// The Lua state.
pub struct Vm {
    state: State,
    shared: Rc<Shared>,
    locale: Rc<locale::Neutral>,
    counted: u64,
    /// Where the values of [`Entry::Stored`] members lie.
    stored: Vec<*mut Raw>,
}

impl Vm {
    /// A machine with the standard globals and these classes. A `repeatable` one does the same in every run.
    pub fn new(classes: &[Class], repeatable: bool) -> Self {
        assert!(classes.len() <= (registry::PAGES - registry::CLASSES) as usize, "too many classes");
        for (position, class) in classes.iter().enumerate() {
            for (name, entry) in &class.entries {
                if let Entry::Object(of) = entry {
                    let shape = classes[..position].get(usize::from(of.0)).map(|earlier| earlier.shape);
                    assert_eq!(shape, Some(Shape::Object), "{name} is no object of an earlier class");
                }
            }
        }
        let shared = Rc::new_cyclic(|this| Shared {
            this: this.clone(),
            heap: RefCell::new(heap::Heap::new()),
            meter: meter::Meter::new(),
            refs: refs::Refs::default(),
            shapes: classes.iter().map(|class| class.shape).collect(),
            repeatable: Cell::new(repeatable),
            natives: Cell::new(None),
            in_lua: Cell::new(false),
            varied: Cell::new(false),
            keys: std::array::from_fn(|_| Cell::new(Raw::NIL)),
            classes: classes.iter().map(|_| Cell::new(Raw::NIL)).collect(),
            recent_strings: std::array::from_fn(|_| Cell::new(Raw::NIL)),
            globals: Cell::new(Raw::NIL),
            stack_mark: Cell::new(0),
            error_line: Cell::new(None),
            panic: Cell::new(None),
        });
        let mut stored = Vec::new();
        // SAFETY: `shared` outlives the state. The allocator aborts rather than fail, so setting up cannot raise.
        let state = unsafe {
            let state = ffi::lua_newstate(heap::allocate, Rc::as_ptr(&shared).cast_mut().cast());
            ffi::lua_gc(state, ffi::LUA_GCSTOP, 0);
            ffi::lua_gc(state, ffi::LUA_GCSETSTEPMUL, 400);
            raw::check_layout(state, Rc::as_ptr(&shared).cast_mut().cast());
            // With no gaps, the registry's numbered entries stay in its array part.
            for index in registry::GLOBALS..registry::PAGES {
                match Key::NAMES.get((index - registry::KEYS) as usize) {
                    Some(name) => _ = ffi::lua_pushstring(state, name.as_ptr()),
                    None => ffi::lua_pushboolean(state, 0),
                }
                ffi::lua_rawseti_(state, ffi::LUA_REGISTRYINDEX, index);
            }
            environment::install(state);
            classes.iter().zip(0..).for_each(|(class, id)| classes::install(state, ClassId(id), class, &mut stored));
            for (copy, index) in
                shared.keys.iter().zip(registry::KEYS..).chain(shared.classes.iter().zip(registry::CLASSES..))
            {
                ffi::lua_rawgeti_(state, ffi::LUA_REGISTRYINDEX, index);
                copy.set(raw::pop(state));
            }
            ffi::lua_pushcfunction(state, note_line);
            state
        };
        Self { state, shared, locale: locale::Neutral::new(), counted: 0, stored }
    }

    /// Makes a repeatable machine an ordinary one.
    pub fn stop_repeating(&mut self) {
        self.shared.repeatable.set(false);
    }

    /// Sets an [`Entry::Stored`] member to a flag or a number.
    #[inline(always)]
    pub fn store(&mut self, position: usize, value: Value<'_>) {
        let value = value.number().map_or(Raw::of_flag(value.is_truthy()), Raw::of_number);
        // SAFETY: the place is good for as long as the state, and the collector need not hear of such a value.
        unsafe { self.stored[position].write(value) };
    }

    /// Reads or builds values. What is built is paid for by `payer`.
    #[inline]
    pub fn scope<T>(&mut self, payer: Option<&Sandbox>, body: impl FnOnce(Scope<'_>) -> T) -> T {
        assert!(
            payer.is_none_or(|payer| Rc::ptr_eq(&payer.shared, &self.shared)),
            "a sandbox was used on another machine"
        );
        let scope = Scope { state: self.state, shared: &self.shared };
        self.shared.heap.borrow_mut().ledger.payer = payer.map_or(Ledger::ENGINE, |sandbox| sandbox.account);
        let (_end, _locale) = (EndOfScope(scope), self.locale.enter());
        body(scope)
    }

    /// Spares a long row of callbacks the change of locale that each would make.
    pub fn keep_locale(&self) -> Option<InLocale> {
        self.locale.enter()
    }

    /// Compiles a module's text, for [`Vm::run_module`]. `path` is what its errors will name.
    pub fn compile(&mut self, path: &str, text: &str) -> Result<Ref, Failure> {
        self.scope(None, |scope| source::compile(scope, &format!("@{path}"), text))
    }

    /// New globals and a new account, for a module whose text is `source_length` bytes long.
    pub fn sandbox(&mut self, source_length: usize) -> Sandbox {
        let account = self.shared.heap.borrow_mut().ledger.open(source_length > heap::LONG_STRING);
        let globals = self.scope(None, |scope| {
            scope.shared.heap.borrow_mut().ledger.payer = account;
            // SAFETY: a scope has room, and its allocations are never refused.
            unsafe { environment::push_new(scope.state) };
            scope.keep(scope.take())
        });
        Sandbox { shared: self.shared.clone(), account, globals, borrowed: 0, runs: Cell::new(0) }
    }

    /// Runs a compiled module's text in a sandbox, and gives what it returns.
    pub fn run_module(&mut self, sandbox: &Sandbox, natives: &mut dyn Natives, module: &Ref) -> Result<Held, Failure> {
        self.shared.varied.set(false);
        self.call(Limits::TOP_LEVEL, sandbox, natives, module, &[&sandbox.globals()])
    }

    /// Whether the text that has just run builds the same things every time, and does nothing else.
    pub fn was_uniform(&self) -> bool {
        !self.shared.varied.get()
    }

    /// Calls a function as one callback, and gives its first result.
    #[inline]
    pub fn call(
        &mut self,
        limits: Limits,
        sandbox: &Sandbox,
        natives: &mut dyn Natives,
        function: &Ref,
        args: &[&Held],
    ) -> Result<Held, Failure> {
        self.call_for(limits, sandbox, natives, (function, args), |scope, result| scope.hold(result)).map_err(|it| *it)
    }

    /// The same, and gives what `read` makes of that result.
    #[inline(always)]
    pub fn call_for<T>(
        &mut self,
        limits: Limits,
        sandbox: &Sandbox,
        natives: &mut dyn Natives,
        (function, args): (&Ref, &[&Held]),
        read: impl for<'s> FnOnce(Scope<'s>, Value<'s>) -> T,
    ) -> Result<T, Box<Failure>> {
        let (cost, result) = self.scope(Some(sandbox), |scope| {
            scope.push_ref(function);
            push_args(scope, args);
            // SAFETY: a protected call of the function and arguments just pushed, on the main thread.
            let run = || unsafe { ffi::lua_pcall(scope.state, args.len() as c_int, 1, HANDLER) };
            let (cost, status) = metered(scope, scope.state, limits, sandbox, natives, run);
            (cost, status.map(|_| read(scope, scope.take())))
        });
        self.counted += cost;
        result
    }

    /// A thread that will run `function` when first resumed.
    pub fn thread(&mut self, sandbox: &Sandbox, function: &Ref) -> Thread {
        self.scope(Some(sandbox), |scope| {
            // SAFETY: a scope has room, and its allocations are never refused.
            let state = unsafe { ffi::lua_newthread(scope.state) };
            Scope { state, ..scope }.push_ref(function);
            Thread { state, anchor: scope.keep(scope.take()), ended: false }
        })
    }

    /// Runs a thread up to its next wait, as one callback. `args` are its arguments, or what the last wait returns.
    pub fn resume(
        &mut self,
        sandbox: &Sandbox,
        natives: &mut dyn Natives,
        thread: &mut Thread,
        args: &[&Held],
    ) -> Result<Step, Failure> {
        assert!(self.shared.refs.owns(&thread.anchor) && !thread.ended, "the thread cannot be resumed here");
        let (cost, result) = self.scope(Some(sandbox), |main| {
            let scope = Scope { state: thread.state, ..main };
            push_args(scope, args);
            // SAFETY: the anchor keeps the thread alive, and it is new or suspended. A failed thread keeps its frames,
            // so the line can be read afterwards.
            let run = || unsafe {
                let status = ffi::lua_resume_(scope.state, main.state, args.len() as c_int);
                scope.shared.error_line.set(native::current_line(scope.state));
                status
            };
            let (cost, status) = metered(main, scope.state, Limits::CALLBACK, sandbox, natives, run);
            let step = |status| match status {
                ffi::LUA_YIELD => Step::Yielded,
                // SAFETY: leaves exactly the first result, or nil, and makes room to work on it.
                _ => unsafe {
                    ffi::lua_settop(scope.state, 1);
                    ffi::lua_checkstack(scope.state, ffi::LUA_MINSTACK);
                    Step::Returned(scope.hold(scope.take()))
                },
            };
            (cost, status.map(step).map_err(|failure| *failure))
        });
        self.counted += cost;
        thread.ended = !matches!(result, Ok(Step::Yielded));
        result
    }

    /// The counted cost of everything that has run, in nominal nanoseconds.
    #[inline]
    pub fn counted(&self) -> u64 {
        self.counted
    }

    /// Whether the last callback did too little to be worth a reading of the clock.
    #[inline]
    pub fn was_light(&self) -> bool {
        self.shared.meter.was_light()
    }

    /// All Lua memory and all charges, garbage included, in bytes.
    pub fn memory(&self) -> usize {
        self.shared.heap.borrow().ledger.total()
    }

    /// Called once a tick.
    pub fn pass_time(&mut self) {
        self.shared.heap.borrow_mut().ledger.pass_time();
        self.collect();
    }

    /// Lets the collector catch up with recent allocation, by one small step. Tells whether there was enough for one.
    #[inline]
    pub fn collect(&mut self) -> bool {
        self.run_collector(self.shared.repeatable.get())
    }

    /// Finishes a whole collection when one is due. For loading, where a pause is expected.
    pub fn collect_fully_if_due(&mut self) {
        self.run_collector(true);
    }

    #[inline]
    fn run_collector(&mut self, fully: bool) -> bool {
        let Some(bytes) = self.shared.heap.borrow_mut().ledger.next_step() else { return false };
        self.shared.recent_strings.iter().for_each(|recent| recent.set(Raw::NIL));
        // SAFETY: no scope is alive. No object has a finalizer, so the collector runs no Lua code and cannot raise.
        let ended = unsafe {
            refs::sweep(self.state, &self.shared.refs);
            if fully {
                ffi::lua_gc(self.state, ffi::LUA_GCCOLLECT, 0);
                true
            } else {
                let slowly = raw::is_sweeping(self.state) && !self.shared.heap.borrow().ledger.is_pressed();
                let bytes = if slowly { bytes / SWEEP_SLOWDOWN } else { bytes };
                ffi::lua_gc(self.state, ffi::LUA_GCSTEP, (bytes >> 10) as c_int) != 0
            }
        };
        if ended {
            self.shared.heap.borrow_mut().ledger.end_collection();
        }
        true
    }
}

impl Drop for Vm {
    fn drop(&mut self) {
        // SAFETY: nothing is running. References that outlive the state are refused by any other machine.
        unsafe { ffi::lua_close(self.state) };
    }
}

/// Tidies up after [`Vm::scope`], also when its body panics.
struct EndOfScope<'s>(Scope<'s>);

impl Drop for EndOfScope<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.shared.heap.borrow_mut().ledger.payer = Ledger::ENGINE;
        // SAFETY: drops what the scope left on the main thread's stack, from which its result cannot borrow.
        unsafe { ffi::lua_settop(self.0.state, HANDLER) };
    }
}

#[inline(always)]
fn push_args(scope: Scope<'_>, args: &[&Held]) {
    assert!(args.len() <= 4, "more arguments than the stack is sure to hold");
    args.iter().for_each(|arg| scope.push_held(arg));
}

/// Runs Lua code under the meter. `run` is a protected call on `thread`, and `scope` is the main thread's. The status
/// is passed on unless it failed. Also gives the counted cost.
#[inline(always)]
fn metered(
    scope: Scope<'_>,
    thread: State,
    limits: Limits,
    sandbox: &Sandbox,
    natives: &mut dyn Natives,
    run: impl FnOnce() -> c_int,
) -> (u64, Result<c_int, Box<Failure>>) {
    let shared = scope.shared;
    let (long_strings, memory) = {
        let ledger = &shared.heap.borrow().ledger;
        (ledger.has_long_strings(sandbox.account), ledger.live(sandbox.account) + sandbox.borrowed)
    };
    sandbox.runs.update(|runs| runs + 1);
    shared.globals.set(sandbox.globals.value);
    shared.stack_mark.set((&raw const long_strings).addr());
    shared.error_line.set(None);
    // SAFETY: only the lifetime is erased, and the pointer is withdrawn below, before the borrow ends: `run` cannot
    // unwind, as every panic is caught before it reaches C. The thread outlives the call.
    unsafe {
        let natives = std::mem::transmute::<NonNull<dyn Natives + '_>, NonNull<dyn Natives>>(NonNull::from(natives));
        shared.natives.set(Some(natives));
        shared.meter.begin(thread, limits, long_strings, memory <= SMALL);
    }
    shared.in_lua.set(true);
    let status = run();
    shared.in_lua.set(false);
    shared.natives.set(None);
    let (cost, limit) = shared.meter.finish();

    let succeeded = limit.is_none() && (status == ffi::LUA_OK || status == ffi::LUA_YIELD);
    (cost, if succeeded { Ok(status) } else { Err(failure(scope, thread, limits, limit)) })
}

/// Why the call on `thread` has failed: for a `limit`, or else with the error value that is on top of its stack.
#[cold]
fn failure(scope: Scope<'_>, thread: State, limits: Limits, limit: Option<Limit>) -> Box<Failure> {
    let line = scope.shared.error_line.get();
    let Some(limit) = limit else {
        // SAFETY: the error value is on top, and the main thread has room for it. Nothing is written to a failed
        // thread's stack, where closures may still have their upvalues.
        unsafe { ffi::lua_xmove(thread, scope.state, 1) };
        return Box::new(Failure::raised(scope.take(), line));
    };
    if let Some(payload) = scope.shared.panic.take() {
        std::panic::resume_unwind(payload);
    }
    Box::new(Failure { limit: Some(limit), line, message: limit.explain(limits) })
}

/// The message handler: notes where an error happened, while the frames are still there.
unsafe extern "C-unwind" fn note_line(state: State) -> c_int {
    // SAFETY: Lua calls it on a running thread of our machine, with the error value, which it returns as it is.
    unsafe { shared(state).error_line.set(native::current_line(state)) };
    1
}
