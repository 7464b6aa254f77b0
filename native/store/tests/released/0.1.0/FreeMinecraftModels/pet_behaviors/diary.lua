return ai.module {
  id = 'fmm:pet/diary',
  revision = 1,
  memories = {
    steps = { type = 'integer', persistent = true },
    weight = { type = 'number', persistent = true },
    far = { type = 'number', persistent = true },
    fed = { type = 'boolean', persistent = true },
    motto = { type = 'string', persistent = true },
    friend = { type = 'uuid', persistent = true },
    den = { type = 'position', persistent = true },
    grudge = { type = 'integer', persistent = true },
  },
  sensors = {
    ai.sensor {
      id = 'diary',
      interval = 100000,
      sense = function(c)
        local m = c.memory
        if m:contains('steps') then
          local den = m:get('den')
          print(m:get('steps'), m:get('weight'), m:get('far'), m:get('fed'), m:get('motto'), m:get('friend'),
            den.world, den.x, den.y, den.z, m:get('grudge'))
          return
        end
        m:set('steps', -42)
        m:set('weight', 0.1)
        m:set('far', math.huge)
        m:set('fed', false)
        m:set('motto', '小狐 "says" \\ hi')
        m:set('friend', '123e4567-e89b-42d3-a456-426614174000')
        m:set('den', { world = 'world', x = 1.5, y = 64, z = -2.25 })
        m:set('grudge', 7, 1000000)
      end,
    },
  },
}
