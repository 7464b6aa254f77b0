---@meta
-- Scripts: code that reads from top to bottom and waits where it needs to.

---Runs a function that can wait. It fails by returning `false`.
---@param body fun(c: petmind.Context, s: petmind.Script): any
---@return petmind.Node
function ai.script(body) end

---The `s` of a script.
---@class petmind.Script
local Script = {}

---Pauses for at least one tick.
---@param duration petmind.Duration
function Script:wait(duration) end

---Pauses until a function gives a true value.
---@param check fun(c: petmind.Context): any
---@param timeout? petmind.Duration
---@return boolean happened False when the time ran out.
function Script:wait_until(check, timeout) end

---Pauses until the pet's next event of this name.
---@param name petmind.EventName
---@param timeout? petmind.Duration
---@return petmind.Event? e Nil when the time ran out.
function Script:wait_event(name, timeout) end

---Starts toward a point without pausing. The pet keeps steering while the script waits.
---@param point petmind.Point
---@param cruise number As for `c.pet:steer_to`.
function Script:move_to(point, cruise) end

---Pauses until the last `move_to` is over.
---@param timeout? petmind.Duration
---@return boolean arrived False when it has no way there, is stuck, or the time ran out.
function Script:wait_move(timeout) end

---Starts an animation without pausing.
---@param name string
---@return boolean found
function Script:play(name) end

---Pauses until the animation has ended.
---@param timeout? petmind.Duration
---@return boolean ended
function Script:wait_animation(timeout) end

---Speaks to the owner, or for a wild pet to players within 16 blocks.
---@param text string
---@param player? petmind.Entity|string The only one to hear it.
function Script:say(text, player) end

---Offers a player choices in chat, and pauses for the answer.
---@param player petmind.Who
---@param question string
---@param choices string[]
---@param timeout? petmind.Duration Default 60 seconds.
---@return integer? index Nil when they leave or do not answer.
function Script:ask(player, question, choices, timeout) end

---Pauses while a node runs to its end.
---@param node petmind.Node
---@return boolean succeeded
function Script:run(node) end

---Borrows a fellow pet that has nothing more urgent to do, until the script ends.
---@param radius number
---@param species? string
---@return petmind.Recruit?
function Script:recruit(radius, species) end

---Another pet, under a script's direction.
---@class petmind.Recruit
---@field uuid string The UUID of its body.
---@field position? petmind.Point Where it is.
---@field memory petmind.Memory Its own memories.
---@field active boolean False once it is released, gone, or called to something more urgent.
local Recruit = {}

---Sends it toward a point without pausing.
---@param point petmind.Point
---@param cruise number As for `c.pet:steer_to`.
function Recruit:move_to(point, cruise) end

---Pauses until its last `move_to` is over.
---@param timeout? petmind.Duration
---@return boolean arrived
function Recruit:wait_move(timeout) end

---Turns it to face a point.
---@param point petmind.Point
function Recruit:look_at(point) end

---Starts one of its animations without pausing.
---@param name string
---@return boolean found
function Recruit:play(name) end

---Pauses until its animation has ended.
---@param timeout? petmind.Duration
---@return boolean ended
function Recruit:wait_animation(timeout) end

---Makes it speak.
---@param text string
---@param player? petmind.Entity|string The only one to hear it.
function Recruit:say(text, player) end

---Lets it go back to its own behaviors.
function Recruit:release() end
