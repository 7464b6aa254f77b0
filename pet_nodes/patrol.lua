local ARRIVED = 1.5 -- How near a post counts as there.
local STUCK = 60    -- It skips a post after getting no nearer for this many ticks.

---@param text string
---@return petmind.Point
local function point(text)
    local x, y, z = text:match('^%s*([^%s,]+)[%s,]+([^%s,]+)[%s,]+([^%s,]+)%s*$')
    x, y, z = tonumber(x or ''), tonumber(y or ''), tonumber(z or '')
    if not (x and y and z) then error("the post '" .. text .. "' is not three numbers, as in 6 0 -2") end
    return { x = x, y = y, z = z }
end

return ai.node_type {
    kind = 'action',
    description = 'Walks from post to post without end. After an interruption it carries on where it was.',
    controls = { ai.controls.move, ai.controls.look },
    variables = {
        posts = { '-6 0 0', '6 0 0' }, -- Each is three numbers: x, y and z.
        from_home = true,              -- Counted from its home or its owner. Off: the coordinates that F3 shows.
        speed = 0.15,                  -- The usual pace is 0.25.
        rest_ticks = 20,               -- The rest at each post.
    },
    enter = function(_, v) v.post, v.rest_ends = v.post or 1, 0 end,
    tick = function(c, v)
        local from = not v.from_home and { x = 0, y = 0, z = 0 } or c.pet.stay_anchor or c.pet.anchor
        if not from or #v.posts == 0 then return ai.failure end
        if c.tick < v.rest_ends then return ai.running end
        v.offset = v.offset or point(v.posts[v.post])
        local goal = { x = from.x + v.offset.x, y = from.y + v.offset.y, z = from.z + v.offset.z }
        if c.pet:distance_to(goal) <= ARRIVED or c.pet.stuck_ticks >= STUCK or not c.pet:steer_to(goal, v.speed) then
            v.post, v.offset, v.rest_ends = v.post % #v.posts + 1, nil, c.tick + v.rest_ticks
            c.pet:stop()
        end
        return ai.running
    end,
    exit = function(c) c.pet:stop() end,
}
