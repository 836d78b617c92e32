#pragma once

#include <optional>
#include <string>
#include <vector>

#include "replay/classroom/seating.h"
#include "replay/grading/report.h"

namespace jogo {

// Holds the rows against the assignments: whose each is, by which rubric, and what is missing.
class Enrolment {
 public:
  // Reads the rubrics, and throws a Refusal at a bad one. `report` must outlive this.
  explicit Enrolment(const Report& report);

  const Seating& seating() const { return seating_; }

  // For the rows that were handed in under one name.
  void seat(std::vector<Row>& rows, const std::optional<std::string>& name) const;
  // A row for each seat that has none in the report.
  std::vector<Row> missing_rows() const;

 private:
  void give_seat(Row& row, std::optional<std::size_t> seat) const;

  const Report& report_;
  const std::vector<Seat>& seats_;
  Seating seating_;
  Rubric rubric_;                // for work that belongs to no assignment
  std::vector<Rubric> rubrics_;  // of each assignment
};

}  // namespace jogo
