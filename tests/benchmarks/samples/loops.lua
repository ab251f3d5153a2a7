local total = 0
for i = 1, 3000 do
    for j = 1, 3000 do
        if (i + j) % 3 == 0 then total = total + i * j % 7 end
    end
end
print(total)
