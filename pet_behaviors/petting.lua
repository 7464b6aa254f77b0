-- Enjoys being petted: a right-click from a crouching player.

return ai.module {
    id = 'fmm:pet/petting', revision = 1,
    settings = {
        owner_only = false, -- Whether it ignores everyone but its owner.
        enjoy_ticks = 40,   -- How long it holds still and looks up.
        particle = 'heart',
        sound = '',         -- Such as entity.cat.purr.
    },
    memories = { petting_by = 'uuid' },
    on = {
        -- A handler holds no controls, so it leaves a memory for the behavior, which is tried in the same tick.
        click = function(c, e)
            local settings = c.settings
            if not e.sneaking or (settings.owner_only and not e.is_owner) then return false end
            c.memory:set('petting_by', e.player.uuid, settings.enjoy_ticks)
            c.pet:particles(settings.particle, 3)
            if settings.sound ~= '' then c.pet:play_sound(settings.sound) end
            return true -- This click is no order to stay.
        end,
    },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/petting', priority = 4, probe_interval = 200,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c) return c.memory:contains('petting_by') end,
            start = function(c)
                c.pet:stop()
                c.pet:play_animation('interact')
            end,
            tick = function(c)
                local player = c.perception:entity(c.memory:get('petting_by'))
                if player then c.actuator:look_at(player:get_eye_location()) end
            end,
        },
    },
}
