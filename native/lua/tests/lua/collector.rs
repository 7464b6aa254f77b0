//! Scripts that wait, fail and are dropped while a collection is half done, as on a server. Run under a memory checker,
//! this shows whatever is used after the collector has freed it.

use fastrand::Rng;
use petmind_lua::{Class, Entry, Held, Limits, Ref, Sandbox, Shape, Step, Thread, Vm};

use crate::Waiting;

/// Gives a script, and a function that checks all that any run of it has left behind.
const MODULE: &str = "local checks, endings = {}, {
        function() end,
        function() error({ message = 'planned' }) end,
        function() error('planned') end,
        function() while true do local _ = ('x'):rep(1e6) .. ('x'):rep(1e6) end end,
        function() table.sort({ 3, 2, 1 }, function() error('planned') end) end,
    }
    local function script()
        local n = math.random(1e6)
        local box, words = { tostring(n) }, (n .. ' '):rep(200):gmatch('%d+')
        checks[math.random(8)] = function() return box[1] == tostring(n) and (words() or box[1]) == box[1] end
        for _ = 1, math.random(3) do
            for key in pairs({ [box] = 1, [('k'):rep(3000) .. n] = 2 }) do pcall(api.wait) box[2] = { key } end
            box = { (box[1]:gsub('.', {})) }
        end
        endings[math.random(#endings)]()
    end
    return { script, function() for _, check in pairs(checks) do assert(check()) end end }";

struct Pet {
    sandbox: Sandbox,
    script: Ref,
    check: Ref,
    thread: Option<Thread>,
}

fn pet(vm: &mut Vm, api: &mut Waiting, module: &Ref) -> Pet {
    let sandbox = vm.sandbox(MODULE.len());
    let returned = vm.run_module(&sandbox, api, module).unwrap();
    let [script, check] = vm.scope(Some(&sandbox), |scope| {
        [1u32, 2].map(|index| scope.keep(scope.open(&returned).table().unwrap().get(index)))
    });
    Pet { sandbox, script, check, thread: None }
}

#[test]
fn what_is_in_use_outlives_every_step_of_the_incremental_collector() {
    let class = Class { name: "api", shape: Shape::Library, entries: vec![("wait", Entry::Method(0))], unknown: None };
    let (mut vm, mut api, mut rng) = (Vm::new(&[class], false), Waiting(Rng::with_seed(1)), Rng::with_seed(2));
    let module = vm.compile("test.lua", MODULE).unwrap();
    let mut pets: Vec<_> = (0..20).map(|_| pet(&mut vm, &mut api, &module)).collect();
    let (mut steps, mut failures) = (0, 0);
    for _ in 0..1500 {
        let one = &mut pets[rng.usize(..20)];
        let thread = one.thread.get_or_insert_with(|| vm.thread(&one.sandbox, &one.script));
        let step = vm.resume(&one.sandbox, &mut api, thread, &[&Held::Nil]);
        if let Err(failure) = &step {
            assert!(failure.message == "planned" || failure.message.contains("one string"), "{failure:?}");
            failures += 1;
        }
        if !matches!(step, Ok(Step::Yielded)) || rng.u8(..20) == 0 {
            one.thread = None;
        }
        steps += u32::from(vm.collect());
        vm.call(Limits::CALLBACK, &one.sandbox, &mut api, &one.check, &[]).unwrap();
        if rng.u8(..50) == 0 {
            *one = pet(&mut vm, &mut api, &module);
        }
    }
    assert!(steps > 200 && failures > 50 && vm.memory() < 16 << 20, "{steps}, {failures}, {}", vm.memory());
}
