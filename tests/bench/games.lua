-- A wrk script that goes round some games. Its arguments are a file, then for moves their cycle,
-- and then "keyed" for an Idempotency-Key with each. Without moves, it reads the games.
-- A line of the file is a game: its id and ply; if it has players, light's token and dark's; and
-- if those are a service key, the two handles.
local cycle, is_keyed, games, ready, first = {}, false, {}, {}, 1

local function words(text)
  local list = {}
  for word in text:gmatch("%S+") do table.insert(list, word) end
  return list
end

function init(args)
  cycle, is_keyed = words(args[2] or ""), args[3] == "keyed"
  for line in io.lines(args[1]) do
    local id, ply, light, dark, light_handle, dark_handle = unpack(words(line))
    games[id] = {
      id = id, ply = tonumber(ply), tokens = { light, dark }, handles = { light_handle, dark_handle },
    }
    table.insert(ready, games[id])
  end
  -- Handing each reply to Lua would make wrk slower than the server, which would then sleep and wake
  -- for every request.
  if #cycle == 0 then response = nil end
end

function request()
  local game = ready[first]
  first = first + 1
  local side = game.ply % 2 + 1
  local token = game.tokens[side]
  local headers = { Authorization = token and "Bearer " .. token, ["X-Player"] = game.handles[side] }
  if #cycle == 0 then
    game.ply = game.ply + 1
    table.insert(ready, game)
    return wrk.format("GET", "/v1/games/" .. game.id, headers)
  end
  headers["Idempotency-Key"] = is_keyed and game.ply or nil
  local body = '{"move":"' .. cycle[game.ply % #cycle + 1] .. '"}'
  return wrk.format("POST", "/v1/games/" .. game.id .. "/moves", headers, body)
end

-- A game waits for the answer to one move before it gets the next.
function response(status, _, body)
  if status == 200 then
    local game = games[body:match('"id":"(.-)"')]
    game.ply = game.ply + 1
    table.insert(ready, game)
  end
end
