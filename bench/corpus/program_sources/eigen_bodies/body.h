// Rigid bodies, with Eigen's small matrices passed between files.
#pragma once
#include "portable.h"
#include <Eigen/Dense>

struct Body {
  Eigen::Vector3d position, velocity, momentum;
  Eigen::Matrix3d rotation, inertia;
};
struct Load {
  Eigen::Vector3d force, torque;
};

BEGIN_DEVICE_CODE
DEVICE Eigen::Vector3d spin(const Body &body);
DEVICE void addContact(const Body &body, const Body &other, Load &load);
DEVICE void advance(Body &body, const Load &load, double seconds);
DEVICE void principalAxes(const Body &body, Eigen::Vector3d &moments,
                          Eigen::Matrix3d &axes);
END_DEVICE_CODE
