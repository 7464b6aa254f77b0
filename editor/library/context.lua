---@meta
-- What every callback is given.

---The `c` of a callback. It belongs to one pet and one module.
---@class petmind.Context
---@field tick integer The current tick; there are 20 in a second.
---@field generation integer Always 1.
---@field pet petmind.Pet The pet's state, and most of what it can do. Read-only.
---@field settings table<string, any> This module's settings, with the pet file's values. The pet's own copy.
---@field memory petmind.Memory The pet's declared memories.
---@field perception petmind.Perception What is around the pet.
---@field actuator petmind.Actuator Moves the body. Each call needs a control.
---@field entity petmind.Entity The pet's body.
---@field actions petmind.Actions Requests to the host, which pets cannot make.
---@field choice petmind.Choice The option being run, inside `ai.utility`; nil elsewhere.

---One pet's memories, shared by its modules. A name that no module declares is an error.
---@class petmind.Memory
local Memory = {}

---The value, or nil when there is none.
---@param name string
---@return any
function Memory:get(name) end

---Stores a value of the declared type.
---@param name string
---@param value number|boolean|string|petmind.Point
---@param ttl? number Ticks until it is forgotten.
function Memory:set(name, value, ttl) end

---Removes the value.
---@param name string
function Memory:forget(name) end

---Whether there is a value. `false` is one.
---@param name string
---@return boolean
function Memory:contains(name) end

---An entity, or its UUID as text.
---@alias petmind.Who string|petmind.Entity|{ uuid: string }

---@class petmind.Progress
---@field tick integer When it happened.
---@field position petmind.Point Where the body was.

---@class petmind.Navigation
---@field destination_active boolean Whether it has somewhere to go.
---@field navigation_in_progress boolean Whether it is on its way.
---@field consecutive_stuck_ticks integer Ticks since it last gained 0.05 blocks.
---@field destination? petmind.Point Where it is going.
---@field last_progress? petmind.Progress The last time that it gained ground.

---@class petmind.Perception
local Perception = {}

---The closest living player in survival or adventure mode, seen or not.
---@param range number Blocks, above 0.
---@return petmind.Entity?
function Perception:nearest_player(range) end

---Whoever `c.actuator:set_target` named.
---@return petmind.Entity?
function Perception:current_target() end

---Whether no block stands between the pet and them.
---@param who petmind.Who
---@return boolean
function Perception:can_see(who) end

---How the pet's current journey is going.
---@return petmind.Navigation
function Perception:navigation() end

---Up to 16 entities of some kinds, nearest first. Never the pet itself.
---@param range number Blocks, at most 32.
---@param kind 'player'|'hostile'|'passive'|'pet'|'item'|string|string[] A mob type will do too, or a list.
---@return petmind.Entity[]
function Perception:nearby(range, kind) end

---The entity with this UUID, if it is there.
---@param uuid string
---@return petmind.Entity?
function Perception:entity(uuid) end

---@class petmind.Actuator
local Actuator = {}

---Sets off for a point, and keeps going until stopped. Needs `move`.
---@param point petmind.Point
---@param speed? number Times the body's own speed. Default 1.
---@return boolean found False when there is no path.
function Actuator:move_to(point, speed) end

---Sets off away from a point. Needs `move`.
---@param point petmind.Point
---@param speed? number Times the body's own speed. Default 1.
---@return boolean found False when there is no path.
function Actuator:flee(point, speed) end

---Drops the current path. Needs `move`.
function Actuator:stop_moving() end

---Faces a point for this tick. Needs `look`.
---@param point petmind.Point
function Actuator:look_at(point) end

---Jumps. Needs `jump`.
function Actuator:jump() end

---Flies at this velocity for one tick, at most 4 blocks. Needs `move` and `look`.
---@param vx number
---@param vy number
---@param vz number
---@return boolean flying False for a pet that does not fly.
function Actuator:steer_flight(vx, vy, vz) end

---Chooses whom the pet is after. Needs `target`.
---@param who petmind.Who
---@return boolean found
function Actuator:set_target(who) end

---Forgets the target. Needs `target`.
function Actuator:clear_target() end

---Strikes someone within 6 blocks, if the server allows it. Needs `attack`.
---@param who petmind.Who
---@param damage? number Half hearts. Default 2.
---@return boolean hit
function Actuator:attack(who, damage) end

---Shoots at someone within 32 blocks, if the server would allow the harm. Needs `attack`.
---@param kind 'arrow'|'snowball'|'spit'|string
---@param who petmind.Who
---@param damage? number Half hearts, dealt if it hits. Default 2 for an arrow, 1 for spit and 0 for a snowball.
---@return boolean launched
function Actuator:shoot(kind, who, damage) end

---Halts and drops the target, as far as this behavior's controls reach.
function Actuator:stop_all() end

---@class petmind.Actions
local Actions = {}

---Always refused, since pets have no action handlers. Needs `action`.
---@param id string
---@param payload? table
---@return 'rejected'
function Actions:request(id, payload) end
