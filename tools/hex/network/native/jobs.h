// A program that does one job and answers with a list of numbers: PROGRAM JOB SEED ARGUMENT...
#pragma once
#include <cstdio>
#include <map>
#include <string>
#include <vector>

#include "random.h"

using Arguments = std::vector<std::string>;
using Job = void (*)(const Arguments&, Random&);

inline void printList(const std::vector<float>& numbers) {
  printf("[");
  for (const float& number : numbers) printf(&number == numbers.data() ? "%g" : ",%g", number);
  printf("]\n");
}

inline int runJob(const std::map<std::string, Job>& jobs, const Arguments& words) try {
  Random random(std::stoull(words.at(2)));
  jobs.at(words.at(1))({words.begin() + 3, words.end()}, random);
  return 0;
} catch (const std::exception& error) {
  fputs(error.what(), stderr);
  return 1;
}
