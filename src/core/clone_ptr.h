#pragma once

#include <memory>
#include <utility>

namespace quartet {

/// Owns a polymorphic object as if by value: a copy of the pointer calls the object's `clone()`.
template <class T>
class ClonePtr {
 public:
  explicit ClonePtr(std::unique_ptr<T> object) : object_(std::move(object)) {}
  ClonePtr(const ClonePtr& other) : ClonePtr(other->clone()) {}
  ClonePtr(ClonePtr&&) noexcept = default;
  ClonePtr& operator=(ClonePtr other) noexcept {
    object_.swap(other.object_);
    return *this;
  }
  ~ClonePtr() = default;

  T& operator*() { return *object_; }
  const T& operator*() const { return *object_; }
  T* operator->() { return object_.get(); }
  const T* operator->() const { return object_.get(); }

 private:
  std::unique_ptr<T> object_;
};

}  // namespace quartet
