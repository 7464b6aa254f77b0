-- Drips on a crop that it is hovering over, which sometimes makes the crop grow.
return ai.module {
    id = 'fmm:pet/crop_drizzle', revision = 1,
    settings = {
        chance = 0.1,         -- The chance, from 0 to 1, that one drizzle grows the crop by a stage.
        interval_seconds = 5, -- The wait between drizzles.
        depth = 4,            -- How far below it the crop may be.
    },
    memories = { crop_drizzle_next = 'integer' },
    sensors = {
        ai.sensor {
            -- A pet file cannot change a sensor's interval, so the wait that it can change is kept in a memory.
            id = 'fmm:pet/crop_drizzle', interval = 20,
            sense = function(c)
                if c.tick < (c.memory:get('crop_drizzle_next') or 0) then return end
                if c.pet:drizzle(c.settings.depth, c.settings.chance) then
                    c.memory:set('crop_drizzle_next', c.tick + c.settings.interval_seconds * 20)
                end
            end,
        },
    },
}
