-- Now and then brings its owner a small present. The server's petGifts setting must list the items.

return ai.module {
    id = 'fmm:pet/pebble_gift', revision = 1,
    settings = {
        wild = false,                  -- Wild pets have nobody to give to.
        pets = true,                   -- Whether players' pets do this.
        items = { 'FLINT', 'GRAVEL' }, -- It brings one of these.
        interval_seconds = 600,        -- How often it thinks of it,
        chance = 0.5,                  -- and how often it then does.
        range = 2,                     -- How near its owner it comes.
        speed = 0.15,                  -- 0.25 is the body's own pace. Multiplied by the species' follow.speed.
        give_up_seconds = 15,          -- How long it tries to get there.
        sound = 'block.gravel.hit',    -- Played as it gives,
        volume = 1,                    -- this loud
        pitch = 1.2,                   -- and this high.
    },
    memories = { pebble_gift_next = 'integer', pebble_gift_bringing = 'boolean' },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/pebble_gift', priority = 14, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                local settings, due = c.settings, c.memory:get('pebble_gift_next')
                if c.pet.wild and not settings.wild or not settings.pets then return false end
                if due and (c.tick < due or not c.pet.settled) then return false end
                -- The first wait is a random part of the interval, so that pets which came out together differ.
                c.memory:set('pebble_gift_next', c.tick + settings.interval_seconds * 20 * (due and 1 or math.random()))
                return due ~= nil and #settings.items > 0 and math.random() < settings.chance
            end,
            start = function(c)
                c.memory:set('pebble_gift_bringing', true, math.max(1, c.settings.give_up_seconds * 20))
            end,
            can_continue = function(c)
                return c.memory:contains('pebble_gift_bringing') and c.pet.owner_location ~= nil and not c.pet.staying
            end,
            tick = function(c)
                local pet, s, owner = c.pet, c.settings, c.pet.owner_location
                if owner and pet.owner_distance > math.min(s.range, 8) then
                    pet:steer_to(owner, s.speed * pet.species.speed)
                    return
                end
                pet:gift(s.items[math.random(#s.items)], 1, s.range, s.sound, s.volume, s.pitch)
                c.memory:forget('pebble_gift_bringing')
            end,
        },
    },
}
