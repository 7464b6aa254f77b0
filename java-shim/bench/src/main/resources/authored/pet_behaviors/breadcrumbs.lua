-- Keeps a list of the places where its owner has been, and visits them in order.

local vectors = require('vectors')

local MOST_CRUMBS = 12

local crumbs = {}

return ai.module {
    id = 'fmm:pet/breadcrumbs', revision = 1,
    settings = { spacing = 1.5, speed = 0.25, reach = 1.2 },
    sensors = {
        ai.sensor {
            id = 'fmm:pet/breadcrumbs/drop', interval = 4,
            sense = function(c)
                local here = c.pet.owner_location
                if not here then return end
                here.y = here.y + c.pet.species.hover_height
                local last = crumbs[#crumbs]
                if last and vectors.length(vectors.subtract(here, last)) < c.settings.spacing then return end
                crumbs[#crumbs + 1] = here
                if #crumbs > MOST_CRUMBS then table.remove(crumbs, 1) end
            end,
        },
    },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/breadcrumbs/walk', priority = 15, probe_interval = 4,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function() return #crumbs > 1 end,
            can_continue = function() return #crumbs > 0 end,
            tick = function(c)
                if c.pet:distance_to(crumbs[1]) < c.settings.reach then table.remove(crumbs, 1) end
                if crumbs[1] then c.pet:steer_to(crumbs[1], c.settings.speed + #crumbs * 0.01) end
            end,
        },
    },
}
