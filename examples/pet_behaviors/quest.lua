-- Events and a table memory: asks each player for five apples, and remembers how far each of them has got.

---@param c petmind.Context
---@param e petmind.Event
---@param stage? 'asked'|'done'
---@return 'asked'|'done' stage
local function talk(c, e, stage)
    local player, item, count = e.player, c.settings.item, c.settings.count
    if stage == 'done' then
        player:send_message('Good to see you again, ' .. player.name .. '.')
        return 'done'
    elseif not stage then
        player:send_message(('Would you bring me %d of %s?'):format(count, item))
    elseif e.item and e.item.type == item and e:consume(count) then
        player:send_message('Just what I needed. Have some luck!')
        player:add_potion_effect('luck', 6000)
        return 'done'
    else
        player:send_message(('I need %d of %s, all in your hand at once.'):format(count, item))
    end
    return 'asked'
end

return ai.module {
    id = 'fmm:pet/quest', revision = 1,
    settings = { item = 'apple', count = 5 },
    memories = { quest_stages = { type = 'table', default = {}, persistent = true } },
    on = {
        click = function(c, e)
            local stages = c.memory:get('quest_stages') -- A copy, so it has to be set again.
            stages[e.player.uuid] = talk(c, e, stages[e.player.uuid])
            c.memory:set('quest_stages', stages)
            return true
        end,
    },
}
