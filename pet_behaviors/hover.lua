-- What a flyer does when it has nothing else to do: bobs in place, and returns to its hover height.

local BOB = 0.15        -- How far it bobs up or down.
local GROUND_DEPTH = 12 -- How far down it looks for the ground.

---The end of the next bob: straight above or below the pet.
---@param c petmind.Context
---@return petmind.Point
local function next_bob(c)
    local to = c.pet.position
    local ground = c.pet:ground_below(to, GROUND_DEPTH)
    if not ground then return to end

    local ideal = ground + c.pet.species.hover_height
    -- An owner on a bridge or in flight is better company than the ground far below.
    local owner = c.pet.owner_location
    if owner and c.pet.settled then ideal = math.max(ideal, owner.y) end

    if math.abs(ideal - to.y) > c.settings.correct_above then
        to.y = ideal
    else
        -- Always bobbing toward the ideal height brings it there in time, and then to and fro across it.
        to.y = to.y + (to.y < ideal and BOB or -BOB)
    end
    return to
end

return ai.module {
    id = 'fmm:pet/hover', revision = 1,
    settings = {
        speed = 0.03,        -- Blocks per tick, times the species' follow.speed.
        bob_ticks = 30,      -- How long one bob lasts.
        correct_above = 1.5, -- Further than this from its hover height, it heads straight back.
    },
    memories = { hover_to = 'position' },
    behaviors = {
        ai.behavior {
            -- With no can_start it always wants to run. Its high number lets every other movement take over.
            id = 'fmm:pet/hover', priority = 30, probe_interval = 4,
            controls = { ai.controls.move, ai.controls.look },
            tick = function(c)
                local to = c.memory:get('hover_to')
                if not to then
                    to = next_bob(c)
                    c.memory:set('hover_to', to, math.max(1, c.settings.bob_ticks))
                end
                c.pet:steer_to(to, c.settings.speed * c.pet.species.speed)
            end,
            stop = function(c)
                c.memory:forget('hover_to')
            end,
        },
    },
}
