// This is put after a program, in place of its `main`. Each line of input is one of Kraj's calls, as
// Python writes it. The answers are written in the same way.

#include <iostream>
#include <sstream>
#include <string>
#include <vector>

namespace kraj {

std::string text(long long number) { return std::to_string(number); }

#ifdef KRAJ_arduino
std::string text(Cell cell) { return "(" + text(cell.r) + ", " + text(cell.c) + ")"; }
#endif

template <class Item> std::string text(const std::vector<Item>& items) {
  std::string joined;
  for (const Item& item : items) joined += (joined.empty() ? "" : ", ") + text(item);
  return "[" + joined + "]";
}

// Reads the numbers from `from` on as pairs.
template <class Pair> std::vector<Pair> pairs(const std::vector<int>& n, size_t from) {
  std::vector<Pair> all;
  for (size_t i = from; i + 1 < n.size(); i += 2) all.push_back({n[i], n[i + 1]});
  return all;
}

std::string answer(const std::string& name, const std::vector<int>& n) {
#ifdef KRAJ_arduino
  std::vector<Cell> cells = pairs<Cell>(n, name == "robot_step" ? 0 : 2);
  if (name == "robot_step") return text(robot_step(cells[0], cells[1]));
  return text(survivors(n[0], n[1], cells));
#endif
#ifdef KRAJ_snake
  if (name == "steps_to_wall") return text(steps_to_wall(n[0], n[1], n[2], n[3], n[4]));
  Leg leg = {n[4], n[5], n[6], n[7]};
  return text(steps_to_leg(n[0], n[1], n[2], n[3], leg));
#endif
#ifdef KRAJ_pattern
  std::vector<Point> points = pairs<Point>(n, 0);
  std::vector<long long> tokens(n.begin(), n.end());
  return name == "spell" ? text(spell(points)) : text(failure_table(tokens));
#endif
}

}  // namespace kraj

signed main() {
  std::string call;
  while (std::getline(std::cin, call)) {
    std::cout << "\n@call " << call << std::endl;
    for (char& letter : call) {
      if (std::string("()[],").find(letter) != std::string::npos) letter = ' ';
    }
    std::istringstream words(call);
    std::string name;
    words >> name;
    std::vector<int> numbers;
    for (int number; words >> number;) numbers.push_back(number);
    std::string answer = kraj::answer(name, numbers);
    std::cout << "\n@kraj " << answer << std::endl;
  }
}
