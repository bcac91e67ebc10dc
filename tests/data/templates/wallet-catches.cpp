#include <iostream>
#include <stdexcept>
#include <string>
int main() {
    std::string line;
    std::getline(std::cin, line);
    try {
        while (true) {
            if (!std::getline(std::cin, line)) throw std::runtime_error("end");
            size_t used;
            long long a = std::stoll(line, &used), b = std::stoll(line.substr(used));
            std::cout << ((a + b) % 2 ? "Alice" : "Bob") << std::endl;
        }
    } catch (const std::exception&) {
    }
}
