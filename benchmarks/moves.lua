-- For wrk: asks for another move in every request, as replay.js would.
-- The argument is the stride. Going one move at a time, it needs a new move list every third move.
local move, stride = 123456789, 1
init = function(args)
  stride = tonumber(args[1])
end
request = function()
  move = move + stride
  local keep = (stride == 1 and move % 3 > 0) and "&keep_list=1" or ""
  local headers = { ["HX-Request"] = "true", ["Accept-Encoding"] = "gzip, deflate, br, zstd" }
  return wrk.format("GET", wrk.path .. "&move=" .. string.format("%d", move) .. keep, headers)
end
