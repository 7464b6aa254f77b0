-- Walks to a fish that is lying about, and eats it.

local LOOK_TICKS = 10 -- How often it makes sure that the fish is still there.

---Notes where the nearest fish is.
---@param c petmind.Context
---@return boolean found
local function sniff(c)
    local fish = c.pet:nearest_item(c.settings.radius, c.settings.items)
    if fish then c.memory:set('fish_thief_at', fish, LOOK_TICKS) end
    return fish ~= nil
end

---@param c petmind.Context
---@param seconds number
local function rest(c, seconds)
    c.memory:set('fish_thief_resting', true, math.max(1, seconds * 20))
end

return ai.module {
    id = 'fmm:pet/fish_thief', revision = 1,
    settings = {
        wild = true,                  -- Whether wild pets do this.
        pets = true,                  -- Whether players' pets do.
        radius = 8,                   -- How far away it notices a fish.
        items = { 'COD', 'SALMON', 'TROPICAL_FISH', 'COOKED_COD', 'COOKED_SALMON' }, -- What it eats.
        reach = 0.5,                  -- How far beyond its own box it reaches.
        heal = 2,                     -- For each fish, in half hearts.
        speed = 0.2,                  -- 0.25 is the body's own pace. Multiplied by the species' follow.speed.
        search_seconds = 2,           -- How long a fish may go unnoticed, and the pause after eating.
        give_up_seconds = 15,         -- How long it tries for one fish, and how long it then leaves fish alone.
        sound = 'entity.generic.eat', -- Played as it eats,
        volume = 1,                   -- this loud
        pitch = 1,                    -- and this high.
    },
    memories = { fish_thief_at = 'position', fish_thief_trying = 'boolean', fish_thief_resting = 'boolean' },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/fish_thief', priority = 12, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                if c.memory:contains('fish_thief_resting') or c.pet.staying then return false end
                if not (c.pet.wild and c.settings.wild or not c.pet.wild and c.settings.pets) then return false end
                rest(c, c.settings.search_seconds)
                return sniff(c)
            end,
            start = function(c)
                c.memory:set('fish_thief_trying', true, math.max(1, c.settings.give_up_seconds * 20))
            end,
            can_continue = function(c)
                if c.pet.staying or not c.memory:contains('fish_thief_trying') then return false end
                return c.memory:contains('fish_thief_at') or sniff(c)
            end,
            tick = function(c)
                local pet, s, fish = c.pet, c.settings, c.memory:get('fish_thief_at')
                if pet:eat_item(s.reach, s.items, s.heal, s.sound, s.volume, s.pitch) then
                    c.memory:forget('fish_thief_trying')
                    rest(c, s.search_seconds)
                elseif fish then
                    pet:steer_onto(fish, s.speed * pet.species.speed)
                end
            end,
            -- A pet that ran out of time or was called away would only go for the same fish again.
            stop = function(c, reason)
                local memory = c.memory
                local timed_out = not memory:contains('fish_thief_trying') and not memory:contains('fish_thief_resting')
                if timed_out or reason == 'preempted' then rest(c, c.settings.give_up_seconds) end
                memory:forget('fish_thief_at')
            end,
        },
    },
}
