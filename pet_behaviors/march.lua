-- Now and then a group walks off in single file, and comes back. With `routine`, wild pets that live together march to
-- the water each morning instead. The engine plans every march, and reads these settings for a colony's.

local CALL_TICKS = 100 -- How often an adult thinks of calling a march.
local IN_PLACE = 0.3   -- It rests this near its spot,
local BEHIND = 3       -- and hurries when it is farther off than this.

---@param c petmind.Context
---@return boolean
local function takes_part(c)
    if c.pet.wild then return c.settings.wild end
    return c.settings.pets and c.pet.settled
end

return ai.module {
    id = 'fmm:pet/march', revision = 1,
    settings = {
        wild = true,        -- Whether wild pets do this.
        pets = false,       -- Whether players' pets do.
        radius = 12,        -- How far a call is heard, and how near the homes of a colony are to each other.
        min_group = 4,      -- The fewest that answer a call, the caller included.
        every_minutes = 8,  -- The mean time between two marches of a group.
        min_seconds = 60,   -- A march takes from this long
        max_seconds = 120,  -- to this long.
        spacing = 1.5,      -- From one marcher to the next.
        speed = 0.18,       -- 0.25 is the body's own pace. Multiplied by the species' follow.speed.
        catch_up = 1.6,     -- How many times faster a straggler goes.
        sound = 'block.note_block.didgeridoo', -- The call,
        volume = 1,         -- this loud
        pitch = 2,          -- and this high.
        animation = '',     -- Played in place of walk.
        routine = true,     -- Whether wild pets live in colonies.
        water_reach = 48,   -- How far from home a colony's water may be.
        dusk_time = 10500,  -- The time of day at which it goes home.
    },
    sensors = {
        ai.sensor {
            id = 'fmm:pet/march_call', interval = CALL_TICKS,
            sense = function(c)
                local pet, s = c.pet, c.settings
                if pet.marching or pet.baby or not takes_part(c) then return end
                if not pet.march_requested and (pet.wild and s.routine or not pet.day or pet.snowing) then return end
                -- The engine divides the chance by the size of the group, since each of them calls.
                local chance = CALL_TICKS / math.max(1, s.every_minutes * 1200)
                pet:march_call(s.radius, s.min_group, chance, s.min_seconds, s.max_seconds, s.spacing, s.sound,
                    s.volume, s.pitch)
            end,
        },
    },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/march', priority = 13, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                return c.pet.marching and takes_part(c)
            end,
            start = function(c)
                c.pet:set_walk_animation(c.settings.animation)
            end,
            tick = function(c)
                local pet, settings, spot = c.pet, c.settings, c.pet:march_spot()
                local away = spot and pet:distance_to(spot) or 0
                if not spot or away <= IN_PLACE then return pet:stop() end
                pet:steer_onto(spot, settings.speed * pet.species.speed * (away > BEHIND and settings.catch_up or 1))
            end,
            stop = function(c)
                c.pet:set_walk_animation('')
            end,
        },
    },
}
