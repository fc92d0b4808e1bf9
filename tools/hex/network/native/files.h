// Whole files of plain values.
#pragma once
#include <filesystem>
#include <fstream>
#include <string>

using Path = std::filesystem::path;

class Reader {
  Path path;
  std::string bytes;
  size_t next = 0;

 public:
  explicit Reader(const Path& path) : path(path), bytes(std::filesystem::file_size(path), 0) {
    std::ifstream(path, std::ios::binary).read(bytes.data(), bytes.size());
  }

  bool done() const { return next == bytes.size(); }

  template <class Value>
  void read(Value* values, size_t count) {
    const size_t size = count * sizeof(Value);
    if (size > bytes.size() - next) throw std::runtime_error(path.string() + " is cut short");
    next += bytes.copy(reinterpret_cast<char*>(values), size, next);
  }

  template <class Value>
  Value read() {
    Value value{};
    read(&value, 1);
    return value;
  }
};

class Writer {
  std::string bytes;

 public:
  template <class Value>
  void write(const Value* values, size_t count) {
    bytes.append(reinterpret_cast<const char*>(values), count * sizeof(Value));
  }

  template <class Value>
  void write(const Value& value) {
    write(&value, 1);
  }

  /** Whoever reads the file finds the old one or the new one, whole. */
  void save(const Path& path) const {
    const Path draft = path.string() + ".draft";
    if (!(std::ofstream(draft, std::ios::binary) << bytes << std::flush)) {
      throw std::runtime_error("cannot write " + draft.string());
    }
    std::filesystem::rename(draft, path);
  }
};
