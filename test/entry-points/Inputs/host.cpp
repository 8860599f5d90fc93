// Little to read, and much to inline.
#include <algorithm>
#include <functional>
#include <iostream>
#include <map>
#include <string>
#include <vector>

int main(int Argc, char **Argv) {
  std::vector<std::string> Words(Argv, Argv + Argc);
  std::sort(Words.begin(), Words.end(), std::greater<>());
  std::map<std::string, int> Counts;
  std::function<int(const std::string &)> Count = [&](const std::string &Word) {
    return ++Counts[Word];
  };
  for (const std::string &Word : Words)
    std::cout << Word << ' ' << Count(Word) << '\n';
}
