-- A script: when its owner crouches, the pet finds a partner, both take their places, and they offer a number.

---@param c petmind.Context
---@param s petmind.Script
---@return boolean
local function perform(c, s)
    local owner, partner = c.pet.owner, s:recruit(12)
    if not owner or not partner then return false end

    -- Neither call waits, so the two walk at the same time.
    local stage = owner.current_location
    s:move_to({ x = stage.x - 2, y = stage.y, z = stage.z + 3 }, 0.2)
    partner:move_to({ x = stage.x + 2, y = stage.y, z = stage.z + 3 }, 0.2)
    if not (s:wait_move { seconds = 10 } and partner:wait_move { seconds = 10 }) then return false end

    s:say('We have been practising.')
    s:wait { seconds = 1 }
    partner:say('All week!')
    local choice = s:ask(owner, 'What would you like?', { 'A song', 'A dance' }, { seconds = 30 })
    if choice == 1 then
        c.pet:particles('note', 8)
        c.pet:play_sound('block.note_block.flute')
    elseif choice == 2 then
        s:play('interact')
        partner:play('interact')
        s:wait_animation()
    end
    s:say(choice and 'Thank you!' or 'Another time, then.')
    return true
end

return ai.module {
    id = 'fmm:pet/duet', revision = 1,
    memories = { performed = 'boolean' },
    behaviors = {
        ai.behavior {
            id = 'fmm:pet/duet', priority = 12, probe_interval = 10,
            controls = { ai.controls.move, ai.controls.look },
            can_start = function(c)
                local owner = c.pet.owner
                return owner ~= nil and owner.is_sneaking and not c.memory:contains('performed')
            end,
            run = ai.script(perform),
            stop = function(c) c.memory:set('performed', true, 1200) end,
        },
    },
}
