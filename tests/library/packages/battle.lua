-- Plays the battle of ../battle.js in $BATTLE, and prints the referee's replies.
local json, tilewise = require("dkjson"), require("tilewise")

local function over(under, fields)
  local both = {}
  for key, value in pairs(under) do both[key] = value end
  for key, value in pairs(fields) do both[key] = value end
  return both
end

local position, actions = json.decode(io.open(os.getenv("BATTLE")):read("*a")), {}
for _ = 1, 100 do
  local players = { policies = { enemy = "greedy" }, seed = 7, actions = actions }
  local reply = assert(tilewise.call("tactics/play", over(position, players)))
  print(json.encode(reply))
  if reply.over then break end
  position = over(position, reply.state)
  actions = { tilewise.call("tactics/ai-turn", over(position, { policy = "greedy" })).actions[1] }
end
assert(select(2, pcall(tilewise.call, "batch", { defense = 0 / 0 })):find("/defense"))
os.exit(0)
