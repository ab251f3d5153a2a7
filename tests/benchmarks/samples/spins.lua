local symbols = {"Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"}
local random, pairs = math.random, 0
for go = 1, 1000000 do
    local a, b, c = symbols[random(1, 6)], symbols[random(1, 6)], symbols[random(1, 6)]
    if a == b or a == c or b == c then pairs = pairs + 1 end
end
print(pairs // 10000)
