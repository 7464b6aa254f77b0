return ai.node_type {
    kind = 'condition',
    description = 'Its health is low.',
    variables = {
        percent = 50, -- Of its full health.
    },
    check = function(c, v)
        local health, most = c.entity.health, c.entity.maximum_health
        return health ~= nil and health * 100 < most * v.percent
    end,
}
