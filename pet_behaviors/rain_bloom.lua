-- In rain, swells up and drifts higher, faster and more often. It shrinks back when dry.

local SWELL_INTERVAL = 4 -- Ticks between changes of size.
local ARRIVED = 0.5      -- How near its target counts as there.

---A hover point, raised by `rise`, that will not make an owned pet turn back to follow.
---@param c petmind.Context
---@return petmind.Point?
local function pick_target(c)
    local anchor, species = c.pet.anchor, c.pet.species
    if not anchor then return nil end
    local radius = species.roam_radius
    if c.pet.latest_rules then
        radius = c.pet.roam_range
    elseif not c.pet.wild then
        local top = species.hover_height + species.hover_variance + c.settings.rise
        radius = math.min(radius, math.sqrt(math.max(1, (species.follow_distance - 0.5) ^ 2 - top ^ 2)))
    end
    local to = c.pet:hover_point(anchor, radius)
    if to then to.y = to.y + c.settings.rise end
    return to
end

return ai.module {
    id = 'fmm:pet/rain_bloom', revision = 1,
    settings = {
        speed_multiplier = 1.4,  -- How many times faster than `speed` it drifts.
        scale_multiplier = 1.25, -- How many times its usual size it swells to.
        drift_frequency = 2.5,   -- Its rests are divided by this.
        rise = 1,                -- How far above its hover band it drifts.
        scale_seconds = 3,       -- How long swelling or shrinking takes.
        speed = 0.06,            -- Blocks per tick, times the species' follow.speed.
        drift_ticks = 120,       -- The longest that one drift lasts.
        stuck_ticks = 20,        -- A drift ends after getting no further for this long.
        rest_ticks = 60,         -- The shortest rest between drifts.
        rest_random_ticks = 80,  -- A rest is longer by up to this much.
    },
    memories = { rain_bloom_to = 'position', rain_bloom_rest_until = 'integer' },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/rain_bloom', priority = 19, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look },
            -- It keeps the controls through its rests, or `drift` and `hover` would pull the pet down again.
            can_start = function(c)
                return c.pet.raining and c.pet.settled
            end,
            tick = function(c)
                local settings = c.settings
                local to = c.memory:get('rain_bloom_to')
                if to and c.pet:distance_to(to) > ARRIVED and c.pet.stuck_ticks < settings.stuck_ticks then
                    c.pet:steer_to(to, settings.speed * settings.speed_multiplier * c.pet.species.speed)
                    return
                end

                local rest_until = c.memory:get('rain_bloom_rest_until')
                if not rest_until then
                    -- The drift is over: it arrived, got stuck or ran out of time.
                    local rest = settings.rest_ticks + math.random() * settings.rest_random_ticks
                    c.memory:set('rain_bloom_rest_until', c.tick + rest / math.max(0.1, settings.drift_frequency))
                    c.memory:forget('rain_bloom_to')
                elseif c.tick >= rest_until then
                    c.memory:forget('rain_bloom_rest_until')
                    to = pick_target(c)
                    if to then c.memory:set('rain_bloom_to', to, math.max(1, settings.drift_ticks)) end
                end
            end,
            stop = function(c)
                c.memory:forget('rain_bloom_to')
            end,
        },
    },
    sensors = {
        -- A sensor runs whatever the behaviors are doing, so a pet that is staying or following swells too.
        ai.sensor {
            id = 'fmm:pet/rain_bloom_swell', interval = SWELL_INTERVAL,
            sense = function(c)
                local swollen = c.settings.scale_multiplier
                local target = c.pet.raining and swollen or 1
                c.pet:scale_toward(target, swollen, c.settings.scale_seconds * 20, SWELL_INTERVAL)
            end,
        },
    },
}
