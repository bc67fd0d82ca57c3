// libFuzzer's two entry points. The seeds go into the corpus folder, which is the last argument.
#include "fuzz/fuzz.hpp"

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  const std::filesystem::path corpus = (*arguments)[*count - 1];
  if (std::filesystem::is_directory(corpus)) {
    for (int number = 0; const std::string& seed : linefall::test::seeds()) {
      std::ofstream{corpus / ("seed-" + std::to_string(number++)), std::ios::binary} << seed;
    }
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  linefall::test::fuzz({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
