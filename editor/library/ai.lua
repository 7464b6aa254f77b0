---@meta
-- Declaring a module, its behaviors and its sensors.

---Builds the parts of a module. A module file ends in `return ai.module { ... }`.
---@class petmind.Ai
---@field success petmind.Status The node has finished, and did its job.
---@field failure petmind.Status The node has finished, and did not.
---@field running petmind.Status The node wants another tick.
ai = {}

---@alias petmind.Control 'move'|'look'|'jump'|'target'|'attack'|'use_item'|'action'

---What behaviors compete for. One behavior at a time holds each.
---@class petmind.Controls
---@field move petmind.Control Where the body goes.
---@field look petmind.Control Where it faces.
---@field jump petmind.Control When it jumps.
---@field target petmind.Control Whom it is after.
---@field attack petmind.Control When it strikes.
---@field use_item petmind.Control No call needs it; use it to keep two behaviors apart.
---@field action petmind.Control Needed by `c.actions:request`.
ai.controls = {}

---@alias petmind.MemoryType 'integer'|'number'|'boolean'|'string'|'uuid'|'position'|'table'

---@class petmind.MemorySpec
---@field type petmind.MemoryType What it holds.
---@field persistent? boolean Keeps it with the pet across reloads and restarts.
---@field default? any What `get` gives while it is not set.

---@class petmind.ModuleSpec
---@field id string `fmm:pet/` and the file's name, without `.lua`.
---@field revision integer At least 1. There is no need to raise it after an edit.
---@field dependencies? string[] Ids of modules that run wherever this one does.
---@field settings? table<string, number|boolean|string|string[]> Defaults that a pet file can override.
---@field memories? table<string, petmind.MemoryType|petmind.MemorySpec> Start each name with the module's.
---@field behaviors? petmind.Behavior[] What moves or turns the pet.
---@field sensors? petmind.Sensor[] What runs on a timer, whatever the pet is doing.
---@field on? petmind.Handlers What runs when something happens to the pet or its owner.

---@alias petmind.StopReason
---| 'completed' # `can_continue` said no, or its node finished.
---| 'preempted' # A more urgent behavior took one of its controls.
---| 'callback_failed' # One of its callbacks raised an error or passed a hard limit.
---| 'entity_removed' # The body is gone.
---| 'handle_closed' # The plugin is reloading or shutting down.

---@class petmind.BehaviorSpec
---@field id string Unique among the behaviors of one creature.
---@field priority? integer The lower number wins a control. Default 0.
---@field controls? petmind.Control[] What it holds while it runs.
---@field probe_interval? integer Ticks between calls of `can_start`, 1 to 200. Default 1.
---@field tick_interval? integer Ticks between calls of `tick`, 1 to 200. Default 1.
---@field can_start? fun(c: petmind.Context): any Whether to start. Default true.
---@field can_continue? fun(c: petmind.Context): any Whether to go on. Default `can_start`, or true with `run`.
---@field start? fun(c: petmind.Context) Runs once it holds its controls.
---@field tick? fun(c: petmind.Context) Its work. Give this or `run`.
---@field run? petmind.Node A tree, machine, script or utility in place of `tick`.
---@field stop? fun(c: petmind.Context, reason: petmind.StopReason) Runs once for each start, with the controls held.

---@class petmind.SensorSpec
---@field id string Unique among the sensors of one creature.
---@field interval? integer Ticks between runs. Default 1. It also runs on the pet's first tick.
---@field sense fun(c: petmind.Context) Its work. It holds no controls.

---@class petmind.Module
---@class petmind.Behavior
---@class petmind.Sensor

---Declares the module that this file returns.
---@param spec petmind.ModuleSpec
---@return petmind.Module
function ai.module(spec) end

---Declares something that the pet does while it holds some controls.
---@param spec petmind.BehaviorSpec
---@return petmind.Behavior
function ai.behavior(spec) end

---Declares a callback that runs on a timer and never moves the pet.
---@param spec petmind.SensorSpec
---@return petmind.Sensor
function ai.sensor(spec) end

---A place. Without `world`, it is in the pet's world.
---@class petmind.Point
---@field x number Blocks east.
---@field y number Blocks up.
---@field z number Blocks south.
---@field world? string The world's name.
---@field yaw? number Degrees: 0 faces +z, 90 faces -x.
---@field pitch? number Degrees: 90 faces down.

---A direction or a velocity.
---@class petmind.Vector
---@field x number Eastward part.
---@field y number Upward part.
---@field z number Southward part.

---A point from `em.create_location`.
---@class petmind.Location: petmind.Point
local Location = {}

---Moves this point, and returns it.
---@param dx number
---@param dy number
---@param dz number
---@return petmind.Location
function Location:add(dx, dy, dz) end

---Builds points and vectors. A plain `{ x = 1, y = 2, z = 3 }` serves as well.
---@class petmind.Em
em = {}

---A new point.
---@param x number
---@param y number
---@param z number
---@param world? string
---@param yaw? number
---@param pitch? number
---@return petmind.Location
function em.create_location(x, y, z, world, yaw, pitch) end

---A new vector.
---@param x number
---@param y number
---@param z number
---@return petmind.Vector
function em.create_vector(x, y, z) end

---Runs `pet_libraries/NAME.lua`, once for this module on this pet, and gives what it returns.
---@param name string Dots stand for subfolders.
---@return any
function require(name) end
