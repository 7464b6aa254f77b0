---@meta
-- Players, mobs, dropped items and pets' bodies.

---@class petmind.Item
---@field type string The item's name.
---@field amount integer How many are in the stack.
---@field display_name? string The name that it was given, if any.

---A live view of an entity. Its place is `current_location`; it has no `x` of its own.
---@class petmind.Entity
---@field uuid string Lower-case text, fit for a `uuid` memory.
---@field entity_type string Such as `zombie`.
---@field name string What players see it called.
---@field is_player boolean Whether it is a player.
---@field is_hostile boolean Whether it is a monster. A pet's body never is.
---@field is_passive boolean Whether it is a mob that is neither a monster nor a pet's body.
---@field current_location petmind.Point Where its feet are.
---@field world string The name of its world.
---@field is_valid boolean False once it has died or left the world.
---@field is_alive boolean Whether it is there and living.
---@field is_dead boolean Whether it has died or gone.
---@field is_on_ground boolean Whether it stands on something.
---@field is_flying boolean Whether it is flying.
---@field is_sneaking boolean Whether it is crouching.
---@field health number Half hearts left.
---@field maximum_health number Half hearts when unhurt.
---@field last_attacker? petmind.Entity Who hurt it last. A pet strikes in its owner's name.
---@field last_attacking_pet? petmind.Entity The pet that dealt that blow, if one did.
---@field velocity? petmind.Point Its `x`, `y` and `z`, in blocks per tick.
---@field last_hurt_tick? integer When it was last hurt, comparable with `c.tick`.
---@field game_mode? 'survival'|'creative'|'adventure'|'spectator' Players only.
---@field is_op? boolean Players only: whether they are an operator.
---@field species? string Pets only: the species id.
---@field owner_uuid? string Owned pets only: whose it is.
---@field item? petmind.Item Dropped items only: what lies there.
---@field thrower? petmind.Entity Dropped items only: the player who threw it, while they are online.
local Entity = {}

---Whether this effect is on it.
---@param name string
---@return boolean
function Entity:has_potion_effect(name) end

---Its size, where 1 is normal.
---@return number
function Entity:get_scale() end

---Where its eyes are.
---@return petmind.Point
function Entity:get_eye_location() end

---The unit vector that it looks along.
---@return petmind.Vector
function Entity:get_look_direction() end

---Players only: what is in the main hand.
---@return petmind.Item?
function Entity:get_held_item() end

---Players only: whether they carry enough of an item.
---@param material string
---@param amount? integer Default 1.
---@return boolean
function Entity:has_item(material, amount) end

---Players only: whether they have a permission.
---@param node string
---@return boolean
function Entity:has_permission(node) end

---Players only: writes a line in their chat.
---@param text string
function Entity:send_message(text) end

---Players only: shows a line above their hotbar.
---@param text string
function Entity:show_action_bar(text) end

---Hurts it, if the server allows that.
---@param amount number Half hearts.
---@return boolean done
function Entity:damage(amount) end

---Restores health, up to its maximum.
---@param amount number Half hearts.
---@return boolean done
function Entity:heal(amount) end

---Adds to its velocity, if the server would allow hurting it.
---@param x number
---@param y number
---@param z number
---@return boolean done
function Entity:push(x, y, z) end

---Gives it an effect. A harmful one counts as hurting it.
---@param name string
---@param ticks number
---@param amplifier? number 0 is level I.
---@return boolean done
function Entity:add_potion_effect(name, ticks, amplifier) end

---Takes an effect away.
---@param name string
---@return boolean done
function Entity:remove_potion_effect(name) end

---Own body only: puts it at a loaded point in its world.
---@param point petmind.Point
---@return boolean done
function Entity:teleport(point) end

---Own body only: sets its velocity, in blocks per tick.
---@param x number
---@param y number
---@param z number
function Entity:set_velocity(x, y, z) end

---Own body only: turns it to face along a direction.
---@param x number
---@param y number
---@param z number
function Entity:set_facing(x, y, z) end

---Own body only: sets its size, where 1 is normal.
---@param scale number
function Entity:set_scale(scale) end

---Own body only: turns the glowing outline on or off.
---@param on boolean
function Entity:set_glowing(on) end

---Own body only: whether it falls.
---@param on boolean
function Entity:set_gravity(on) end

---Own body only: whether the mob's own sounds are muted.
---@param on boolean
function Entity:set_silent(on) end
