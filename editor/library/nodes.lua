---@meta
-- Trees, state machines and utility scoring: what a behavior's `run` takes. They nest freely.

---@class petmind.Node
---@class petmind.Status

---Ticks, or a time that is rounded up to ticks.
---@alias petmind.Time number|{ ms: number }|{ seconds: number }
---@alias petmind.Duration petmind.Time|fun(c: petmind.Context): petmind.Time

---A status, where `false` is failure and `true` or nothing is success.
---@alias petmind.Result petmind.Status|boolean|nil

---@class petmind.Children
---@field name? string Its name in traces and failure reports.
---@field [integer] petmind.Node

---@class petmind.ConditionSpec
---@field name? string Its name in traces and failure reports.
---@field check fun(c: petmind.Context): any The question.

---@class petmind.ActionSpec
---@field name? string Its name in traces and failure reports.
---@field enter? fun(c: petmind.Context) Runs just before the first `tick`.
---@field tick? fun(c: petmind.Context): petmind.Result Return `ai.running` to be called again.
---@field exit? fun(c: petmind.Context) Runs once for each `enter`, however the node ends.

---Succeeds when the function gives a true value, and fails otherwise.
---@param check petmind.ConditionSpec|fun(c: petmind.Context): any
---@return petmind.Node
function ai.condition(check) end

---Does something, over one tick or many.
---@param tick petmind.ActionSpec|fun(c: petmind.Context): petmind.Result
---@return petmind.Node
function ai.action(tick) end

---Succeeds after a while.
---@param duration petmind.Duration
---@return petmind.Node
function ai.wait(duration) end

---Runs its children until one does not succeed, starting over from the first on every tick.
---@param children petmind.Children
---@return petmind.Node
function ai.sequence(children) end

---Runs its children until one does not fail, starting over from the first on every tick.
---@param children petmind.Children
---@return petmind.Node
function ai.priority(children) end

---A sequence that carries on from the child that was running.
---@param children petmind.Children
---@return petmind.Node
function ai.mem_sequence(children) end

---A priority that carries on from the child that was running.
---@param children petmind.Children
---@return petmind.Node
function ai.mem_priority(children) end

---@class petmind.ParallelChildren: petmind.Children
---@field succeed? 'all'|'any' How many children must succeed; all by default.

---Ticks all its children side by side, until the result is certain.
---@param children petmind.ParallelChildren
---@return petmind.Node
function ai.parallel(children) end

---Runs a node several times over, and ends as its last run did.
---@param times integer
---@param node petmind.Node
---@return petmind.Node
function ai.repeat_times(times, node) end

---Runs a node again and again until it fails.
---@param node petmind.Node
---@return petmind.Node
function ai.until_failure(node) end

---Runs a node again and again until it succeeds.
---@param node petmind.Node
---@return petmind.Node
function ai.until_success(node) end

---Gives up on a node, and fails, when it takes too long.
---@param duration petmind.Duration
---@param node petmind.Node
---@return petmind.Node
function ai.max_time(duration, node) end

---Fails when a node succeeds, and succeeds when it fails.
---@param node petmind.Node
---@return petmind.Node
function ai.invert(node) end

---@class petmind.State
---@field enter? fun(c: petmind.Context) Runs on the way in.
---@field tick? fun(c: petmind.Context, ticks: integer): string|petmind.Result Return a state's name to go there.
---@field exit? fun(c: petmind.Context) Runs on the way out, however it leaves.
---@field run? petmind.Node Runs while the machine is in this state.
---@field next? string|{ success?: string, failure?: string } Where to go when `run` has finished.

---@class petmind.MachineSpec
---@field name? string Its name in traces and failure reports.
---@field initial string The state that it starts in.
---@field states table<string, petmind.State> By name.

---Is in one state at a time.
---@param spec petmind.MachineSpec
---@return petmind.Node
function ai.machine(spec) end

---@class petmind.Option
---@field name string Its name in traces and in `c.choice`.
---@field targets? fun(c: petmind.Context): any[]? What to score it against, one by one.
---@field score fun(c: petmind.Context, target: any): number? Nil, 0 or less rules it out.
---@field allies? number Multiplies the score when a fellow pet is doing the same to that target.
---@field run petmind.Node Runs while it is the best.

---@class petmind.UtilitySpec
---@field name? string Its name in traces and failure reports.
---@field interval? integer Ticks between scorings. Default 20.
---@field jitter? number How far chance may move a score: 0.1 is a tenth either way. Default 0.
---@field stickiness? number Multiplies the score of what is running. Default 1.
---@field options petmind.Option[] The first wins a tie.

---@class petmind.Choice
---@field name string The option's name.
---@field target any What it was scored against.
---@field score number What it scored.

---Runs the option that scores highest, and fails when none scores.
---@param spec petmind.UtilitySpec
---@return petmind.Node
function ai.utility(spec) end
