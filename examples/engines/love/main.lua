-- A battle that Tilewise referees:  love examples/engines/love
-- Click a blue unit, then a cell to move to or a foe to attack. Space ends the phase.
local tilewise = require("tilewise")

local SIZE = 96
local sword = { type = "sword", might = 6, hit = 90 }
local position = {
  map = { "......", "..#...", "......" },
  policies = { enemy = "greedy" },
  units = {
    { id = "knight", team = "player", x = 0, y = 0, hp = 20, move = 4, weapon = sword },
    { id = "squire", team = "player", x = 0, y = 2, hp = 12, move = 4, weapon = sword },
    { id = "bandit", team = "enemy", x = 5, y = 1, hp = 22, move = 3, weapon = sword },
  },
}
local chosen, message

-- The reply's state, laid over the request, is the next position.
local function play(action)
  position.actions = { action }
  local reply, problem = tilewise.call("tactics/play", position)
  if not reply then
    message = problem.detail
    return
  end
  for key, value in pairs(reply.state) do position[key] = value end
  message = reply.over and "Won by " .. (reply.winner or "nobody") or "Round " .. position.round
end

local function unit_at(x, y)
  for _, unit in ipairs(position.units) do
    if unit.hp > 0 and unit.x == x and unit.y == y then return unit end
  end
end

function love.load()
  play()
end

function love.mousepressed(left, top)
  local x, y = math.floor(left / SIZE), math.floor(top / SIZE)
  local unit = unit_at(x, y)
  if unit and unit.team == "player" then
    chosen = unit
  elseif chosen then
    play(unit and { unit = chosen.id, x = chosen.x, y = chosen.y, target = unit.id }
      or { unit = chosen.id, x = x, y = y })
    chosen = nil
  end
end

function love.keypressed(key)
  if key == "space" then play({ ["end"] = true }) end
end

function love.draw()
  for y = 0, #position.map - 1 do
    for x = 0, #position.map[1] - 1 do
      local unit, wall = unit_at(x, y), position.map[y + 1]:sub(x + 1, x + 1) == "#"
      love.graphics.setColor(unit and (unit.team == "player" and { 0.2, 0.4, 0.9 } or { 0.8, 0.2, 0.2 })
        or wall and { 0.3, 0.3, 0.3 } or { 0.2, 0.5, 0.2 })
      love.graphics.rectangle("fill", x * SIZE, y * SIZE, SIZE - 2, SIZE - 2)
      love.graphics.setColor(1, 1, unit == chosen and 0 or 1)
      if unit then love.graphics.print(unit.id .. "\n" .. unit.hp .. " HP", x * SIZE + 8, y * SIZE + 8) end
    end
  end
  love.graphics.setColor(1, 1, 1)
  love.graphics.print(message, 8, #position.map * SIZE + 8)
end
