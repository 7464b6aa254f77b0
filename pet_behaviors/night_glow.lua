-- Glows at night. The smallest kind of module: one sensor and its settings.
return ai.module {
    id = 'fmm:pet/night_glow', revision = 1,
    settings = {
        night_only = true,        -- false: it always glows.
        light = 15,               -- From 0 to 15. Above 0, a body with no model gets an outline.
        lantern_bone = 'lantern', -- A model with a bone of this name
        animation = 'glow',       -- also loops this animation.
    },
    sensors = {
        ai.sensor {
            id = 'fmm:pet/night_glow', interval = 40,
            sense = function(c)
                local settings = c.settings
                if c.pet.night or not settings.night_only then
                    c.pet:set_glow(settings.light, settings.lantern_bone, settings.animation)
                else
                    c.pet:clear_glow()
                end
            end,
        },
    },
}
