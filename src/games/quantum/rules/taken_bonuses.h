#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace quartet::quantum {

/// The set of chunks whose bonus has been taken, as a sparse bit set. Only pages that have a bit
/// set are stored.
struct TakenBonuses {
  struct Page {
    std::int64_t number = 0;
    std::int64_t bits = 0;

    bool operator==(const Page&) const = default;
    static void fields(auto& self, auto&& field) {
      field("number", self.number);
      field("bits", self.bits);
    }
  };

  /// Only every second chunk has a bonus, and a page uses 63 bits to avoid the sign bit.
  static constexpr int chunks_per_page = 2 * 63;

  std::vector<Page> pages;  ///< Sorted by number.

  bool contains(std::int64_t chunk) const {
    const auto page = std::ranges::lower_bound(pages, chunk / chunks_per_page, {}, &Page::number);
    return page != pages.end() && page->number == chunk / chunks_per_page &&
           (page->bits & bit_of(chunk)) != 0;
  }

  void add(std::int64_t chunk) {
    auto page = std::ranges::lower_bound(pages, chunk / chunks_per_page, {}, &Page::number);
    if (page == pages.end() || page->number != chunk / chunks_per_page)
      page = pages.insert(page, {chunk / chunks_per_page});
    page->bits |= bit_of(chunk);
  }

  static std::int64_t bit_of(std::int64_t chunk) {
    return std::int64_t{1} << (chunk % chunks_per_page / 2);
  }

  bool operator==(const TakenBonuses&) const = default;
  static void fields(auto& self, auto&& field) { field("pages", self.pages); }
};

}  // namespace quartet::quantum
