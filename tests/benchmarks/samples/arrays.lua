local items = {}
for i = 0, 2999 do items[#items + 1] = i * 7919 % 3001 end
for sweep = 1, 2999 do
    for i = 1, 3000 - sweep do
        if items[i] > items[i + 1] then
            local held = items[i]
            items[i] = items[i + 1]
            items[i + 1] = held
        end
    end
end
print(items[1501])
