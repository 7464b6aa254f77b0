-- Runs after what its owner throws, and brings it back.

local WATCH_TICKS = 20 -- The longest that it watches a throw before it runs.
local STUCK_TICKS = 60 -- It gives up after getting no nearer for this long.
local GRAB = 1.5       -- How near it goes to the item,
local HAND_OVER = 2.5  -- and to its owner.

---@param c petmind.Context
---@param item petmind.Item?
---@return boolean
local function is_toy(c, item)
    for _, name in ipairs(c.settings.items) do
        if item and name:lower() == item.type then return true end
    end
    return #c.settings.items == 0
end

---@param c petmind.Context
---@return boolean
local function is_free(c)
    return not c.pet.staying and c.pet.owner_distance <= c.settings.range
end

---Runs until it is `within` blocks of something that may move or go away.
---@param c petmind.Context
---@param s petmind.Script
---@param goal petmind.Entity
---@param within number
---@return boolean arrived
local function run_to(c, s, goal, within)
    for _ = 1, c.settings.give_up_seconds * 20 do
        local point = goal.current_location
        if not point or c.pet.stuck_ticks >= STUCK_TICKS then return false end
        if c.pet:distance_to(point) <= within then return true end
        c.pet:steer_to(point, c.settings.speed * c.pet.species.speed)
        s:wait(1)
    end
    return false
end

---@param c petmind.Context
---@param s petmind.Script
---@return boolean
local function fetch(c, s)
    local item, owner = c.perception:entity(c.memory:get('fetch_item')), c.pet.owner
    c.memory:forget('fetch_item')
    if not item or not owner then return false end
    s:wait_until(function() return item.is_on_ground end, WATCH_TICKS)
    if not run_to(c, s, item, GRAB) or not c.pet:pick_up(item) then return false end
    -- What it carries comes along, so a pet with no way back still delivers.
    if not run_to(c, s, owner, HAND_OVER) and c.pet:teleport_near_owner(2) then s:wait(2) end
    c.pet:stop()
    c.pet:play_animation('interact')
    return c.pet:drop(c.pet.owner_location)
end

return ai.module {
    id = 'fmm:pet/fetch', revision = 1,
    settings = {
        items = {},           -- What it fetches, such as { 'STICK', 'BONE' }. Empty: anything.
        speed = 0.35,         -- 0.25 is a walker's own pace. Times the species' follow.speed.
        give_up_seconds = 15, -- For the way there, and again for the way back.
        range = 40,           -- It leaves the game when its owner is farther away than this.
    },
    memories = { fetch_item = 'uuid' },
    on = {
        owner_drop = function(c, e)
            if is_free(c) and is_toy(c, e.item.item) then
                c.memory:set('fetch_item', e.item.uuid, c.settings.give_up_seconds * 20)
            end
        end,
    },
    behaviors = {
        ai.behavior {
            -- It ranks above follow_owner, which would call it back from a long throw.
            id = 'fmm:pet/fetch', priority = 8, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c) return c.memory:contains('fetch_item') and is_free(c) end,
            can_continue = is_free,
            run = ai.script(fetch),
            -- An interrupted game must not leave the item in its mouth.
            stop = function(c) c.pet:drop() end,
        },
    },
}
