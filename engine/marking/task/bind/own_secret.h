#pragma once

#include "marking/task/play/search.h"

namespace arcade::tasks {

// Finds which secret each value of the program's draw gives, and pairs it with the same secret in the model.
// It leaves the binding with no secret unless guessing bears that out.
void pairSecrets(Lockstep& lockstep, Repertoire& repertoire, TaskBinding& binding, std::int64_t& budget);

}  // namespace arcade::tasks
